// Shows that the variants which the other tests compile leave nothing out.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kernelPackages } from '@ops/catalog/folders';
import { beforeAll, describe, expect, it } from 'vitest';
import { definesOf, filesOf } from '../src/pieces.js';
import { testedShaders, variantsByKernel } from '../src/variants.js';

const tested = new Set(testedShaders().flatMap(({ code }) => filesOf(code)));
const variants = [...(await variantsByKernel()).values()].flat();

beforeAll(() => {
  expect(
    tested.size,
    'No shaders are recorded since a source changed. Run `npm run test:deno` first',
  ).not.toBe(0);
});

/** The boolean defines that a file reads, each with the values that it had in any module that holds the file. */
function flagsOf(file, path) {
  const text = readFileSync(path, 'utf8').replace(/\/\/.*/g, '');
  const words = new Set(text.match(/\w+/g));
  const flags = new Map();
  for (const { code } of variants.filter(({ code }) => filesOf(code).includes(file))) {
    for (const [name, value] of definesOf(code)) {
      if (['true', 'false'].includes(value) && words.has(name))
        flags.set(name, new Set(flags.get(name)).add(value));
    }
  }
  return [...flags];
}

it('finds the defines in the modules', () => {
  expect(variants.some(({ code }) => [...definesOf(code).values()].includes('true'))).toBe(true);
});

describe.each(kernelPackages)('$name', ({ folder, shaders }) => {
  it('has no .wgsl file that its cases and shapes do not run', () => {
    expect(shaders.filter((file) => !tested.has(file))).toEqual([]);
  });

  it('has each boolean define of each file compiled with both values', () => {
    const oneSided = shaders.flatMap((file) =>
      flagsOf(file, join(folder, '..', file))
        .filter(([, values]) => values.size === 1)
        .map(([name, [value]]) => `${file}: ${name} is always ${value}`),
    );
    expect(oneSided).toEqual([]);
  });
});
