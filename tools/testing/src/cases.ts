import { createDevice } from '@ops/core';
import { describe, expect, it } from 'vitest';
import { checkCase, parseCase, type Suite } from './case.js';
import { readCaseFiles } from './case-files.js';
import { testContract } from './contract/index.js';
import type { Sample } from './contract/sample.js';
import { isSoftwareGpu, onEachDevice, requireHardware } from './devices.js';

/**
 * Runs a package's cases on every device. Costly ones are skipped on a software adapter, and run once on the CPU.
 * Then it tests the contract on a sample of each operator, which `samplesOf` may take from a case by its name.
 * A software adapter would compile every kernel again for its own limits, so under those it runs only the
 * operators whose path they change: `changedByLimits`.
 */
export function testCases(
  name: string,
  tests: URL,
  suite: Suite,
  samplesOf: (recorded: (name: string) => Sample) => Record<string, Sample>,
  { changedByLimits = [] }: { changedByLimits?: readonly string[] } = {},
): void {
  const { own, derived } = readCaseFiles(name, tests, suite);
  const samples = samplesOf((wanted) => {
    const [{ bytes, variant }] = own.filter(({ name }) => name === wanted);
    const { op, inputs, options } = parseCase(bytes, variant);
    return { operator: suite.operators[op], inputs, options };
  });

  describe('cases', async () => {
    const probe = await createDevice();
    const inSoftware = isSoftwareGpu(probe);
    probe.dispose();

    it('cover exactly the operators', () => {
      expect(new Set(own.map(({ op }) => op))).toEqual(new Set(Object.keys(suite.operators)));
    });
    onEachDevice((device, { limits }) => {
      const cases = [...own, ...derived].filter(
        ({ op }) => !inSoftware || limits !== 'adapter' || changedByLimits.includes(op),
      );
      // The limits that users get by default always run something.
      for (const { name, bytes, variant, isCostly } of cases.length > 0 ? cases : own.slice(0, 1)) {
        it(name, (context) => {
          if (isCostly) requireHardware(device(), context);
          const repeats = !isCostly || device().backend === 'webgpu';
          return checkCase(device(), suite, parseCase(bytes, variant), repeats);
        });
      }
      // On a device that has compiled the kernels already.
      if (limits === 'default') testContract(device, samples);
    });
  });
}
