import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { assertSameBits } from '../compare.js';
import type { DeviceOf } from '../devices.js';
import type { HostTensors } from '../host.js';
import { testFaults, testSolverFaults } from './faults.js';
import { testOrder } from './order.js';
import { runSample, type Sample } from './sample.js';

/** Tests what every operator owes its caller, whatever it computes: on faults, and on the order of calls. */
export function testContract(device: DeviceOf, samples: Readonly<Record<string, Sample>>): void {
  for (const [name, sample] of Object.entries(samples)) {
    describe(name, () => {
      let expected: HostTensors;
      beforeAll(async () => {
        expected = await runSample(device(), sample);
      });
      afterEach(async () => {
        await device().sync();
        expect(device().memory()).toMatchObject({ tensors: 0, liveBytes: 0 });
      });

      testFaults(device, sample);
      if (sample.solves) testSolverFaults(device, sample);
      it('works as before after all those faults', async () =>
        assertSameBits(expected, await runSample(device(), sample)));
      testOrder(device, sample, () => expected);
    });
  }
}
