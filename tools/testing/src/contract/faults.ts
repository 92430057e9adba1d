import { createDevice, type Device } from '@ops/core';
import { expect, it } from 'vitest';
import { expectFailure } from '../checks.js';
import type { DeviceOf } from '../devices.js';
import { disposeResult } from '../host.js';
import { failAllocation } from './allocation.js';
import { gpuOf, load, runSample, type Sample, settle } from './sample.js';

const cpu = await createDevice({ backend: 'cpu' });

/** The sample with one element of an input changed, be that its own or its plan's. */
function spoil(sample: Sample, name: string, value: number): Sample {
  if (!(name in sample.inputs)) return { ...sample, plan: spoil(sample.plan as Sample, name, value) };
  const { data, shape } = sample.inputs[name];
  return {
    ...sample,
    inputs: { ...sample.inputs, [name]: { data: data.with(data.length >> 1, value), shape } },
  };
}

export function testFaults(device: DeviceOf, sample: Sample): void {
  const names = [...Object.keys(sample.inputs), ...(sample.plan ? ['plan'] : [])];

  it('names an input that is disposed, or on another device', async () => {
    for (const name of names) {
      const spent = await load(device(), sample);
      spent[name].dispose();
      await expectFailure(() => settle(sample, spent), 'disposed', new RegExp(`${name} is disposed`));
      if (names.length === 1) continue;
      const [here, there] = [await load(device(), sample), await load(cpu, sample)];
      await expectFailure(() => settle(sample, { ...here, [name]: there[name] }), 'device', /another device/);
      disposeResult([here, there]);
    }
  });

  const given = Object.entries({ ...sample.inputs, ...sample.plan?.inputs });
  for (const [name] of given.filter(([, { data }]) => data instanceof Int32Array)) {
    it(`meets a wild value in ${name} as the CPU does`, async () => {
      for (const wild of [-(2 ** 31), 2 ** 31 - 1]) {
        const outcomeOn = (on: Device): Promise<string> =>
          runSample(on, spoil(sample, name, wild)).then(
            () => 'a result',
            ({ code, message }) => `${code}: ${message}`,
          );
        expect(await outcomeOn(device())).toBe(await outcomeOn(cpu));
      }
    });
  }

  it('reports a failed allocation, be it the first, a middle one or the last', async () => {
    const attempt = async (position: number, check: (call: Promise<unknown>) => unknown): Promise<number> => {
      const loaded = await load(device(), sample);
      device().trim();
      using allocations = failAllocation(gpuOf(device()), position);
      await check(settle(sample, loaded));
      return allocations.made;
    };
    const made = await attempt(-1, (call) => call);
    for (const position of new Set([0, made >> 1, made - 1])) {
      await attempt(position, (call) => expectFailure(() => call, 'out-of-memory', /could not allocate/));
    }
  });

  it('rejects on a lost device, before and after the loss is known', async () => {
    using doomed = await createDevice({ limits: 'default' });
    const calls = [await load(doomed, sample), await load(doomed, sample)];
    gpuOf(doomed).destroy();
    for (const loaded of calls) await expectFailure(() => settle(sample, loaded), 'device-lost', /lost/);
    expect(doomed.memory().tensors).toBe(0);
  });
}

export function testSolverFaults(device: DeviceOf, sample: Sample): void {
  const withOptions = (options: object): Sample => ({
    ...sample,
    options: { ...sample.options, ...options },
  });

  it('can be aborted in mid-solve', async () => {
    const controller = new AbortController();
    const aborting = withOptions({ signal: controller.signal, onProgress: () => controller.abort('enough') });
    await expect(runSample(device(), aborting)).rejects.toBe('enough');
  });

  it('rejects pending and later calls when the device is destroyed in mid-solve', async () => {
    using doomed = await createDevice({ limits: 'default' });
    const destroying = withOptions({ onProgress: () => gpuOf(doomed).destroy() });
    const expectLoss = (given: Sample): Promise<unknown> =>
      expectFailure(() => runSample(doomed, given), 'device-lost', /lost/);
    await Promise.all([destroying, sample].map(expectLoss));
    await expectLoss(sample);
    expect(doomed.memory().tensors).toBe(0);
  });
}
