import { expect, it } from 'vitest';
import { releaseObstacles } from '../src/publish.js';
import { Repository } from './repository.js';
import { commitAll } from './scratch.js';

it('releases only from a clean main whose changesets have become versions', () => {
  const repository = new Repository();
  expect(releaseObstacles(repository.root)).toEqual([]);
  repository.change('core');
  expect(releaseObstacles(repository.root)).toEqual([expect.stringContaining('uncommitted')]);
  repository.addChangeset('core', 'patch');
  commitAll(repository.root);
  expect(releaseObstacles(repository.root)).toEqual([expect.stringContaining('pending')]);
  repository.version();
  commitAll(repository.root);
  expect(releaseObstacles(repository.root)).toEqual([]);
  repository.git('switch', '--create', 'feature');
  expect(releaseObstacles(repository.root)).toEqual([expect.stringContaining('from main')]);
});
