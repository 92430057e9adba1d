import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { publishedPackages, ROOT } from '../src/packages.js';

const { jobs } = parse(readFileSync(join(ROOT, '.github/workflows/ci.yml'), 'utf8'));
const scriptsIn = (text) => text.replace(/^\s*#.*/gm, '').match(/npm (run [\w:]+|test|start)/g);

it('has every package in the matrix', () => {
  expect(jobs.package.strategy.matrix.package).toEqual(publishedPackages().map(({ path }) => basename(path)));
});

it('calls every script that .ci/run does', () => {
  const local = scriptsIn(readFileSync(join(ROOT, '.ci/run'), 'utf8'));
  expect(local).toContain('npm test');
  expect(scriptsIn(jobs.repository.strategy.matrix.command.join('\n'))).toEqual(
    expect.arrayContaining(local),
  );
});
