import { cpSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll } from 'vitest';
import { ROOT } from '../src/packages.js';
import { git } from '../src/programs.js';
import { initRepository } from '../test/scratch.js';
import { env, Project } from './project.js';

/** The cache that turbo shares between worktrees. */
export const CHECKOUT_CACHE = resolve(ROOT, git(ROOT, 'rev-parse', '--git-common-dir'), '../.turbo/cache');

/** A page's command for installing from git, without the line that sets its variables. */
export const documentedCommand = (page) =>
  /```sh\nurl=.*?\n(.*?)```/s.exec(readFileSync(join(ROOT, page), 'utf8'))[1];

/**
 * A fresh clone of the working tree: nothing is installed or built, and it lists its origin's HEAD beside its own.
 * Returns its URL, and a PATH that has pnpm.
 */
export function useClone(scratch) {
  const [origin, repository] = ['origin', 'clone'].map((folder) => join(scratch, folder));
  const tools = new Project(join(scratch, 'tools'));
  beforeAll(() => {
    const files = git(ROOT, 'ls-files', '--cached', '--others', '--exclude-standard').split('\n');
    for (const file of files) if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(origin, file));
    initRepository(origin);
    git(scratch, 'clone', origin, repository);
    tools.npm('install', JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).packageManager);
  });
  return {
    url: pathToFileURL(repository).href,
    PATH: [join(tools.folder, 'node_modules', '.bin'), env.PATH].join(delimiter),
  };
}
