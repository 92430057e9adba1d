import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './packages.js';

/** Run by Node directly, because on Windows the files in .bin need a shell. */
const SCRIPTS = {
  attw: 'tools/release/node_modules/@arethetypeswrong/cli/dist/index.js',
  changeset: 'node_modules/@changesets/cli/bin.js',
  pnpm: 'node_modules/pnpm/bin/pnpm.cjs',
  vite: 'node_modules/vite/bin/vite.js',
} as const;

/** What the program printed. If it fails, the error holds that too. */
export function run(program: string, args: readonly string[], options: SpawnSyncOptions): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, encoding: 'utf8' });
  if (status === 0) return stdout;
  throw new Error(
    [`${program} ${args.join(' ')} failed.`, error?.message, stdout, stderr].filter(Boolean).join('\n'),
  );
}

export function runTool(
  tool: keyof typeof SCRIPTS,
  args: readonly string[],
  options: SpawnSyncOptions,
): string {
  return run(process.execPath, [join(ROOT, SCRIPTS[tool]), ...args], options);
}

export function git(cwd: string, ...args: string[]): string {
  return run('git', args, { cwd }).trim();
}
