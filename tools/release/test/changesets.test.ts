import { describe, expect, it } from 'vitest';
import { changesetProblems } from '../src/changesets.js';
import { git } from '../src/programs.js';
import { Repository } from './repository.js';
import { commitAll } from './scratch.js';

const lacking = (name) => [expect.stringMatching(`^@ops/${name} has changed .* no changeset`)];

describe('on main', () => {
  it('asks nothing of a version that was never released', () => {
    const repository = new Repository();
    repository.change('core');
    commitAll(repository.root);
    expect(changesetProblems(repository.clone())).toEqual([]);
  });

  it('follows a released package through a change, its changeset, its version and its next release', () => {
    const repository = new Repository();
    repository.tagRelease();
    expect(changesetProblems(repository.root)).toEqual([]);

    repository.change('schur-e');
    commitAll(repository.root);
    const clone = repository.clone();
    git(clone, 'remote', 'remove', 'origin');
    expect(changesetProblems(clone)).toEqual(lacking('schur-e'));

    repository.addChangeset('schur-e', 'patch');
    expect(changesetProblems(repository.root)).toEqual([]);

    repository.version();
    expect(changesetProblems(repository.root)).toEqual([]);

    commitAll(repository.root);
    repository.tagRelease();
    repository.change('schur-e', 'src/new.ts');
    expect(changesetProblems(repository.root)).toEqual(lacking('schur-e'));
  });

  it('asks for a changeset of the command when a package that it bundles has changed', () => {
    const repository = new Repository({ withCommand: true });
    repository.tagRelease();
    repository.change('fe-conv');
    repository.addChangeset('fe-conv', 'patch');
    expect(changesetProblems(repository.root)).toEqual(lacking('cli'));
    repository.addChangeset('cli', 'patch');
    repository.version();
    expect(changesetProblems(repository.root)).toEqual([]);
  });

  it('refuses a changeset for a package that does not exist', () => {
    const repository = new Repository();
    repository.addChangeset('typo', 'patch');
    expect(changesetProblems(repository.root)).toEqual([expect.stringContaining('names @ops/typo')]);
  });
});

describe('on a branch', () => {
  function branched() {
    const repository = new Repository();
    repository.addChangeset('fe-conv', 'patch', 'earlier');
    commitAll(repository.root);
    repository.git('switch', '--create', 'feature');
    return repository;
  }

  it("needs the branch's own changeset, and one that bumps the changed package", () => {
    const repository = branched();
    repository.change('fe-conv');
    repository.addChangeset('core', 'patch');
    repository.addChangeset('fe-conv', 'none');
    commitAll(repository.root);
    expect(changesetProblems(repository.root)).toEqual(lacking('fe-conv'));
    repository.addChangeset('fe-conv', 'minor');
    expect(changesetProblems(repository.root)).toEqual([]);
    repository.version();
    expect(changesetProblems(repository.root)).toEqual([]);
  });

  it('finds main on the remote from a detached head, as in a pull request', () => {
    const repository = branched();
    repository.change('core');
    commitAll(repository.root);
    const clone = repository.clone();
    git(clone, 'switch', '--detach');
    expect(changesetProblems(clone)).toEqual(lacking('core'));
  });

  it('does not blame the branch for what main has changed since', () => {
    const repository = branched();
    repository.git('switch', 'main');
    repository.change('core');
    commitAll(repository.root);
    repository.git('switch', 'feature');
    expect(changesetProblems(repository.root)).toEqual([]);
  });

  it('counts what users install, and not the README or the tooling', () => {
    const repository = branched();
    repository.change('core', 'README.md');
    repository.editManifest('packages/core', { devDependencies: {}, scripts: { test: 'true' } });
    expect(changesetProblems(repository.root)).toEqual([]);
    repository.editManifest('packages/core', { dependencies: {} });
    expect(changesetProblems(repository.root)).toEqual(lacking('core'));
  });
});
