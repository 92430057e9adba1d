import { expect, it } from 'vitest';
import { definesOf } from '../src/pieces.js';
import { variantsByKernel } from '../src/variants.js';

/** A test for each kernel, which names the defines of the first variant that has a problem. */
export async function testEachVariant(problemsOf) {
  for (const [kernel, variants] of await variantsByKernel()) {
    it(`${kernel}, ${variants.length} variants`, async () => {
      for (const shader of variants) {
        const defines = Array.from(definesOf(shader.code), (entry) => entry.join('=')).join(' ');
        expect(await problemsOf(shader), defines).toEqual([]);
      }
    });
  }
}
