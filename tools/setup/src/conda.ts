import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from './cache.js';

export function isInstalled(program: string): boolean {
  return spawnSync(program, ['--version']).status === 0;
}

/** The folder that holds these conda-forge packages. They are installed on first use. */
export function condaPrefix(name: string, packages: readonly string[]): string {
  const prefix = cacheFolder(name);
  // Written last, so that an interrupted install is done again.
  const finished = join(prefix, 'finished');
  if (existsSync(finished)) return prefix;
  if (!isInstalled('micromamba'))
    throw new Error(`${name} comes from conda-forge through micromamba, which is not on the PATH.`);
  console.error(`Installing ${name} from conda-forge into ${prefix}.`);
  rmSync(prefix, { recursive: true, force: true });
  const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages];
  const { status, stderr } = spawnSync('micromamba', args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`micromamba could not install ${name}:\n${stderr}`);
  writeFileSync(finished, '');
  return prefix;
}
