import { createDevice, type Device, OpsError, type OpsErrorCode } from '@ops/core';
import { expect } from 'vitest';
import { assertClose, assertSameBits } from './compare.js';
import { type HostTensors, type Operator, run } from './host.js';

const cpu = await createDevice({ backend: 'cpu' });

/** `action` must throw, or reject, with this code and a matching message. */
export async function expectFailure(
  action: () => unknown,
  code: OpsErrorCode,
  message: RegExp,
): Promise<OpsError> {
  const error = await (async () => action())().then(
    () => 'no error',
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(OpsError);
  expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
  return error;
}

/** `action` must fail with `limit` and a matching message, before it has allocated anything. */
export async function expectRefusal(device: Device, action: () => unknown, message: RegExp): Promise<void> {
  device.trim();
  const before = device.memory();
  await expectFailure(action, 'limit', message);
  expect(device.memory()).toEqual(before);
}

/** A device must agree with the CPU reference, and give the same bits twice. Returns its results. */
export async function expectReference(
  device: Device,
  operator: Operator,
  inputs: HostTensors,
  options?: object,
  tolerance = 1e-5,
): Promise<HostTensors> {
  const results = await run(device, operator, inputs, options);
  const reference = await run(cpu, operator, inputs, options);
  expect(Object.keys(results).sort()).toEqual(Object.keys(reference).sort());
  assertClose(results, reference, tolerance);
  assertSameBits(results, await run(device, operator, inputs, options));
  return results;
}

/** Each gradient `gradName` must equal central differences of sum(gradOut · forward) by input `name`, in float64. */
export async function expectGradients(
  forward: Operator,
  backward: Operator,
  { gradOut, ...inputs }: HostTensors,
  options?: object,
): Promise<void> {
  const step = 1e-6;
  const loss = async (name: string, element: number, shift: number): Promise<number> => {
    const data = Float64Array.from(inputs[name].data);
    data[element] += shift;
    const { out } = await run(
      cpu,
      forward,
      { ...inputs, [name]: { ...inputs[name], data } },
      options,
      'float64',
    );
    return (out.data as Float64Array).reduce((sum, value, i) => sum + value * gradOut.data[i], 0);
  };

  const gradients = await run(cpu, backward, { gradOut, ...inputs }, options, 'float64');
  const differences: HostTensors = {};
  for (const gradient of Object.keys(gradients)) {
    const name = gradient.replace(/^grad(.)/, (_, initial) => initial.toLowerCase());
    const data = new Float64Array(inputs[name].data.length);
    for (let i = 0; i < data.length; i++)
      data[i] = ((await loss(name, i, step)) - (await loss(name, i, -step))) / (2 * step);
    differences[gradient] = { data, shape: inputs[name].shape };
  }
  assertClose(gradients, differences, 1e-7);
}
