import { cpSync, existsSync, readFileSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe } from 'vitest';
import { ROOT } from '../src/packages.js';
import { git } from '../src/programs.js';
import { initRepository, scratchFolder } from '../test/scratch.js';
import { env, operators, Project } from './project.js';
import { itWorksAlone } from './usage.js';

const scratch = scratchFolder();
const [origin, repository] = ['origin', 'clone'].map((folder) => join(scratch, folder));
const tools = new Project(join(scratch, 'tools'));
const PATH = [join(tools.folder, 'node_modules', '.bin'), env.PATH].join(delimiter);
// The core and the first operator package are built from nothing. The others, which build the same way,
// may take the checkout's build of the same source, out of the cache that turbo shares between worktrees.
const emptyCache = join(scratch, 'builds');
const checkoutCache = resolve(ROOT, git(ROOT, 'rev-parse', '--git-common-dir'), '../.turbo/cache');
const manual = readFileSync(join(ROOT, 'README.md'), 'utf8');
const [, documentedCommand] = /```sh\nurl=.*?\n(.*?)```/s.exec(manual);

// A fresh clone of the working tree: nothing is installed or built, and it lists its origin's HEAD beside its own.
beforeAll(() => {
  const files = git(ROOT, 'ls-files', '--cached', '--others', '--exclude-standard').split('\n');
  for (const file of files) if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(origin, file));
  initRepository(origin);
  git(scratch, 'clone', origin, repository);
  tools.npm('install', JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).packageManager);
});

describe.each(operators)('$manifest.name from a git URL, with pnpm', (operator) => {
  const name = basename(operator.folder);
  const project = new Project(join(scratch, name));
  beforeAll(() => {
    const TURBO_CACHE_DIR = operator === operators[0] ? emptyCache : checkoutCache;
    project.bash(documentedCommand, { PATH, TURBO_CACHE_DIR, url: pathToFileURL(repository).href, name });
  });
  itWorksAlone(operator.manifest.name, project, () =>
    project.bash('pnpm add --allow-build=webgpu webgpu', { PATH }),
  );
});
