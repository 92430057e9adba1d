import { casesOf } from '@ops/catalog/cases';
import { suites } from '@ops/catalog/suites';
import { beforeAll, describe, expect, it } from 'vitest';
import { serve } from './browser.js';

const site = await serve('inside/cases.ts');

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
        if (isCostly) console.warn(`"${name}" is too slow for a software adapter.`);
        skip(isCostly);
        expect(await inside('check', suite, Buffer.from(bytes).toString('base64'), variant)).toBe('passed');
      });
    }
  });
});
