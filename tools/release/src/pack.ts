import { basename, join } from 'node:path';
import type { Package } from './packages.js';
import { runTool } from './programs.js';

/** Writes the tarball that a release would publish, from the package as it is already built. */
export function pack({ folder }: Package, destination: string): string {
  const tarball = join(destination, `${basename(folder)}.tgz`);
  runTool('pnpm', ['pack', '--config.ignore-scripts=true', '--out', tarball], { cwd: folder });
  return tarball;
}
