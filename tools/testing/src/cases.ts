import { describe, expect, it } from 'vitest';
import { checkCase, parseCase, type Suite } from './case.js';
import { readCaseFiles } from './case-files.js';
import { onEachDevice, requireHardware } from './devices.js';

/** Runs a package's cases on every device. Costly ones are skipped on a software adapter, and run once on the CPU. */
export function testCases(name: string, tests: URL, suite: Suite): void {
  const { own, derived } = readCaseFiles(name, tests, suite);
  describe('cases', () => {
    it('cover exactly the operators', () => {
      expect(new Set(own.map(({ op }) => op))).toEqual(new Set(Object.keys(suite.operators)));
    });
    onEachDevice((device) => {
      for (const { name, bytes, variant, isCostly } of [...own, ...derived]) {
        it(name, (context) => {
          if (isCostly) requireHardware(device(), context);
          const repeats = !isCostly || device().backend === 'webgpu';
          return checkCase(device(), suite, parseCase(bytes, variant), repeats);
        });
      }
    });
  });
}
