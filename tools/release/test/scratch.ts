import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { git } from '../src/programs.js';

/** A folder outside the checkout, removed after the file's tests. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ops-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }), 120_000);
  return folder;
}

export function commitAll(root) {
  git(root, 'add', '--all');
  git(root, 'commit', '--message=Change');
}

/** Makes a folder into a repository, with its files committed on main. */
export function initRepository(root) {
  git(root, 'init', '--initial-branch=main');
  const settings = { 'user.name': 'Test', 'user.email': 'test@example.com', 'commit.gpgSign': 'false' };
  for (const setting of Object.entries(settings)) git(root, 'config', ...setting);
  commitAll(root);
}
