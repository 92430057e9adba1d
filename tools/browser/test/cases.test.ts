import { casesOf } from '@ops/catalog/cases';
import { suites } from '@ops/catalog/suites';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveModule } from '../src/index.js';

const site = await serveModule(new URL('inside/cases.ts', import.meta.url));
afterAll(() => site.close());

describe.each([
  ['page', 'adapter'],
  ['worker', 'default'],
])('in a %s, with %s limits', (realm, limits) => {
  let inside = null;
  beforeAll(async () => {
    inside = await site.open(realm);
    expect(await inside('start', limits)).toEqual({
      hasDocument: realm === 'page',
      backends: ['webgpu', 'cpu'],
    });
  });

  describe.each(Object.keys(suites))('%s', (suite) => {
    for (const { name, bytes, variant, isCostly } of casesOf(suite)) {
      it(name, async ({ skip }) => {
        if (isCostly) console.warn(`"${name}" is too slow for Chromium's software adapter.`);
        skip(isCostly);
        expect(await inside('check', suite, new Uint8Array(bytes), variant)).toBe('passed');
      });
    }
  });
});
