import { basename, join } from 'node:path';
import { beforeAll, describe } from 'vitest';
import { scratchFolder } from '../test/scratch.js';
import { CHECKOUT_CACHE, documentedCommand, useClone } from './clone.js';
import { operators, Project } from './project.js';
import { itWorksAlone } from './usage.js';

const scratch = scratchFolder();
const { url, PATH } = useClone(scratch);
// The core and the first operator package are built from nothing. The others, which build the same way,
// may take the checkout's build of the same source.
const emptyCache = join(scratch, 'builds');

describe.each(operators)('$manifest.name from a git URL, with pnpm', (operator) => {
  const name = basename(operator.folder);
  const project = new Project(join(scratch, name));
  beforeAll(() => {
    const TURBO_CACHE_DIR = operator === operators[0] ? emptyCache : CHECKOUT_CACHE;
    project.bash(documentedCommand('README.md'), { PATH, TURBO_CACHE_DIR, url, name });
  });
  itWorksAlone(operator.manifest.name, project, () =>
    project.bash('pnpm add --allow-build=webgpu webgpu', { PATH }),
  );
});
