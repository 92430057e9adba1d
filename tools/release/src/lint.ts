import { readFileSync } from 'node:fs';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { pack } from './pack.js';
import type { Package } from './packages.js';
import { runTool } from './programs.js';

/** What publint and arethetypeswrong find in a package's tarball. */
export async function packagingProblems(published: Package, scratch: string): Promise<string[]> {
  const file = pack(published, scratch);
  const tarball = new Uint8Array(readFileSync(file)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning', strict: true });
  const problems = messages.map((message) => `${published.manifest.name}: ${formatMessage(message, pkg)}`);
  // The command has no types.
  if (!published.manifest.exports) return problems;
  try {
    runTool('attw', [file, '--profile=esm-only', '--no-definitely-typed'], { cwd: scratch });
  } catch (error) {
    problems.push((error as Error).message);
  }
  return problems;
}
