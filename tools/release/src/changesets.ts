import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'yaml';
import { type Manifest, type Package, publishedPackages } from './packages.js';
import { git } from './programs.js';

/** With package.json, what a package's published code is made from. */
const SOURCES = ['src', 'globals', 'tsconfig.json', 'tsup.config.ts'];

export interface Changeset {
  readonly path: string;
  readonly bumps: Record<string, string>;
}

export function pendingChangesets(root: string): Changeset[] {
  return readdirSync(join(root, '.changeset'))
    .filter((file) => file.endsWith('.md') && file !== 'README.md')
    .map((file) => {
      const [, frontMatter = ''] = readFileSync(join(root, '.changeset', file), 'utf8').split('---');
      return { path: `.changeset/${file}`, bumps: parse(frontMatter) ?? {} };
    });
}

/** The files under `paths` that differ from a commit, whether or not they are committed or added yet. */
function changedFiles(root: string, since: string, paths: readonly string[]): string[] {
  return [
    ...git(root, 'diff', '--name-only', since, '--', ...paths).split('\n'),
    ...git(root, 'ls-files', '--others', '--exclude-standard', '--', ...paths).split('\n'),
  ].filter(Boolean);
}

function withoutTooling({ devDependencies: _, scripts: __, ...shipped }: Manifest): object {
  return shipped;
}

/** The command has the libraries built in, so users get a change to one only with a new version of the command. */
const bundledSources = ({ bin }: Manifest): string[] =>
  bin ? [':(glob)packages/*/src/**', 'tools/jobs/src', 'tools/synthetic/src'] : [];

/** Whether a package differs from a commit, and still has the version that it had there. */
function changedUnderSameVersion(root: string, { path, manifest }: Package, since: string): boolean {
  if (!git(root, 'ls-tree', since, `${path}/package.json`)) return true;
  const before: Manifest = JSON.parse(git(root, 'show', `${since}:${path}/package.json`));
  if (before.version !== manifest.version) return false;
  const sources = [...SOURCES.map((source) => `${path}/${source}`), ...bundledSources(manifest)];
  return (
    changedFiles(root, since, sources).length > 0 ||
    !isDeepStrictEqual(withoutTooling(before), withoutTooling(manifest))
  );
}

/** Where this branch left main. Nothing on main itself, or in a clone that lacks it. */
function forkPoint(root: string): string | undefined {
  if (git(root, 'branch', '--show-current') === 'main') return undefined;
  const mains = git(
    root,
    'for-each-ref',
    '--format=%(refname)',
    'refs/heads/main',
    'refs/remotes/origin/main',
  );
  // Given both, git takes the later fork.
  return mains ? git(root, 'merge-base', 'HEAD', ...mains.split('\n')) : undefined;
}

function bump(changesets: readonly Changeset[], { manifest }: Package): boolean {
  return changesets.some(({ bumps }) => ['patch', 'minor', 'major'].includes(bumps[manifest.name]));
}

/** A branch's changes need a changeset of that branch; any change since a release's tag needs a pending one. */
export function changesetProblems(root: string): string[] {
  const packages = publishedPackages(root);
  const pending = pendingChangesets(root);
  const fork = forkPoint(root);
  const written = fork ? changedFiles(root, fork, ['.changeset']) : [];
  const ofBranch = pending.filter(({ path }) => written.includes(path));

  const strangers = pending.flatMap(({ path, bumps }) =>
    Object.keys(bumps)
      .filter((name) => !packages.some(({ manifest }) => manifest.name === name))
      .map((name) => `${path} names ${name}, which is not a published package.`),
  );
  const undescribed = packages.flatMap((published) => {
    const { name, version } = published.manifest;
    const advice = 'but has no changeset: run `npm run changeset`.';
    if (fork && !bump(ofBranch, published) && changedUnderSameVersion(root, published, fork))
      return [`${name} has changed on this branch, ${advice}`];
    const tag = git(root, 'tag', '--list', `${name}@${version}`);
    if (tag && !bump(pending, published) && changedUnderSameVersion(root, published, tag))
      return [`${name} has changed since ${version} was released, ${advice}`];
    return [];
  });
  return [...strangers, ...undescribed];
}
