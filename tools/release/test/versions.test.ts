import { expect, it } from 'vitest';
import { publishedPackages } from '../src/packages.js';
import { Repository } from './repository.js';

const manifests = (root?) =>
  Object.fromEntries(publishedPackages(root).map(({ manifest }) => [manifest.name, manifest]));

it('gives each operator package a wide range on the core, and no other dependency', () => {
  const { '@ops/core': _, '@ops/cli': __, ...operators } = manifests();
  expect(Object.keys(operators)).toHaveLength(5);
  for (const { peerDependencies, dependencies } of Object.values(operators)) {
    expect(peerDependencies).toEqual({ '@ops/core': expect.stringMatching(/^>=[\d.]+ <2$/) });
    expect(dependencies).toBeUndefined();
  }
});

it.each([
  ['core', 'minor', '0.2.0'],
  ['core', 'major', '1.0.0'],
  ['spline-conv', 'minor', '0.2.0'],
])('changes no other package for a release of %s that is %s', (name, bump, version) => {
  const repository = new Repository();
  const expected = manifests(repository.root);
  expected[`@ops/${name}`].version = version;
  repository.addChangeset(name, bump);
  repository.version();
  expect(manifests(repository.root)).toEqual(expected);
});

it('bumps the operator packages once the core leaves their range', () => {
  const repository = new Repository();
  repository.editManifest('packages/core', { version: '1.4.0' });
  repository.addChangeset('core', 'major');
  repository.version();
  expect(Object.values(manifests(repository.root)).map(({ version }) => version)).not.toContain('0.1.0');
});
