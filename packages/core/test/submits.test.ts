// When recorded work reaches the queue.
import { createDevice } from '@ops/core';
import { operate } from '@ops/core/kernel';
import { failAllocation } from '@ops/testing';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { afterEach, expect, it, vi } from 'vitest';
import { submitsOf } from './counts.js';
import { floats, ints, read, take } from './operators.js';

const STORAGE = 0x80;
const device = useDevice();
afterEach(() => vi.restoreAllMocks());

/** A call whose buffers and kernel exist already, and a count of the submits from then on. The clock stands still. */
async function warm(on = device(), inputs = { values: floats(on, 1, 2), indices: ints(on, 1) }) {
  const call = () => take(inputs).dispose();
  call();
  await on.sync();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  return { inputs, call, clock, submits: submitsOf(on) };
}

it('submits a lone call at once, and the calls after it together, before the program goes on from a wait', async () => {
  const { call, submits } = await warm();
  for (const earlier of [0, 2]) {
    call();
    expect(submits.calls).toBe(earlier + 1);
    for (let i = 0; i < 10; i++) call();
    expect(submits.calls).toBe(earlier + 1);
    await null;
    expect(submits.calls).toBe(earlier + 2);
  }
  for (let i = 0; i < 200; i++) call();
  expect(submits.calls - 4).toBe(4);
});

it('submits at once after the host has been busy for long', async () => {
  const { call, clock, submits } = await warm();
  call();
  clock.mockReturnValue(performance.now() + 5);
  call();
  expect(submits.calls).toBe(2);
});

it('shares submits in a scope, until it ends or a buffer is taken', async () => {
  const { inputs, call, submits } = await warm();
  device().scope(() => {
    for (let i = 0; i < 10; i++) call();
    expect(submits.calls).toBe(0);
    expect(take(inputs).buffer.size).toBeGreaterThanOrEqual(4);
    expect(submits.calls).toBe(1);
    call();
  });
  expect(submits.calls).toBe(2);
});

it('submits what is pending to whoever takes the GPUDevice', async () => {
  const { call, submits } = await warm();
  for (let i = 0; i < 3; i++) call();
  expect([submits.calls, Boolean(device().gpuDevice), submits.calls]).toEqual([1, true, 2]);
});

it.each(['adopted device', 'borrowed buffer', 'buffer that was handed out'])(
  'submits every call on an %s',
  async (kind) => {
    const { gpuDevice } = device();
    const on = kind === 'adopted device' ? await createDevice({ gpuDevice }) : device();
    const values =
      kind === 'borrowed buffer'
        ? on.wrap(gpuDevice.createBuffer({ size: 8, usage: STORAGE }), [2], 'float32')
        : floats(on, 1, 2);
    if (kind === 'buffer that was handed out') expect(values.buffer).toBeDefined();
    const { call, submits } = await warm(on, { values, indices: ints(on, 1) });
    for (let i = 0; i < 5; i++) call();
    expect(submits.calls).toBe(5);
  },
);

it('does not let a call that WebGPU refuses void the calls before and after it', async () => {
  const { inputs } = await warm();
  const held = [1, 2, 3, 4, 5, 6].map(() => take(inputs));
  for (const tensor of held) tensor.dispose();
  const { gpuDevice } = device();
  const buffer = gpuDevice.createBuffer({ size: 8, usage: STORAGE });
  const destroyed = device().wrap(buffer, [2], 'float32');
  const many = device().zeros([5000], 'int32');
  buffer.destroy();
  await device().sync();

  const good = [take(inputs), take(inputs)];
  const refused = take({ ...inputs, values: destroyed });
  good.push(take(inputs));
  using _ = failAllocation(gpuDevice, 0);
  const starved = take({ ...inputs, indices: many });
  good.push(take(inputs));
  await expectFailure(() => refused.read(), 'device', /destroyed/);
  await expectFailure(() => starved.read(), 'out-of-memory', /could not allocate/);
  expect(await Promise.all(good.map((tensor) => read(tensor)))).toEqual([[2], [2], [2], [2]]);
});

it.each([
  ['binds much memory', 2 ** 25, undefined, 2],
  ['says that it moves little of it', 2 ** 25, { bytes: 4 }, 1],
  ['has much arithmetic', 1, { flops: 6e10 }, 40],
  ['is small', 1, undefined, 1],
])('ends a submit in time, within one call whose kernel %s', async (_, length, work, expected) => {
  using on = await createDevice();
  const source = ['var<storage> x: array<f32>; @compute @workgroup_size(1) fn main() { _ = x[0]; }'];
  const kernel = { name: 'idle', source, params: {}, buffers: { x: 'read' } };
  const x = on.zeros([length]);
  const submits = submitsOf(on);
  operate({ name: 'long', inputs: ['x'], options: [] }, { x }, {}, (call) => {
    const buffers = { x: call.inputs.float('x', [length]) };
    for (let i = 0; i < 40; i++) call.dispatch(kernel, { workgroups: 1, buffers, params: {}, work });
  });
  expect(submits.calls).toBe(expected);
  await on.sync();
});
