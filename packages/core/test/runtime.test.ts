import { createDevice } from '@ops/core';
import { expectFailure, onEachGpu, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { count, submitsOf } from './counts.js';
import { floats, ints, planTake, read, take } from './operators.js';

const STORAGE = 0x80;
const COPY_SRC = 0x04;
const COPY_DST = 0x08;

onEachGpu((device) => {
  const inputs = () => ({ values: floats(device(), 1, 2), indices: ints(device(), 1) });

  it('sends a kernel, its read and that of its faults in one submit', async () => {
    const given = inputs();
    await planTake(given);
    await device().sync();
    const submits = submitsOf(device());
    const pending = planTake(given);
    expect(submits.calls).toBe(1);
    await pending;
  });

  it('makes no pipeline, bind group or buffer once a loop is warm', () => {
    const given = inputs();
    const step = () =>
      device().scope(
        () => void take({ ...given, values: take({ ...given, indices: ints(device(), 0, 1) }) }),
      );
    // The first step makes the buffers, and the second takes them from the pool in the order that then stays.
    for (const _ of [1, 2]) step();
    const made = ['createComputePipeline', 'createBindGroup', 'createBuffer'].map((name) =>
      count(device().gpuDevice, name),
    );
    for (let i = 0; i < 20; i++) step();
    expect(made.map(({ calls }) => calls)).toEqual([0, 0, 0]);
  });

  it('runs more than 65,535 workgroups', async () => {
    const indices = Int32Array.from({ length: 70_001 }, (_, i) => i % 2);
    const out = await take({ ...inputs(), indices: device().tensor(indices, [indices.length]) }).read();
    expect(out.every((value, i) => value === 1 + (i % 2))).toBe(true);
  });

  it('clears a recycled buffer for zeros()', async () => {
    floats(device(), 1, 2, 3, 4, 5).dispose();
    expect(await read(device().zeros([5]))).toEqual([0, 0, 0, 0, 0]);
  });

  it('borrows a buffer without owning it, and submits at once even in a scope', async () => {
    const gpu = device().gpuDevice;
    const buffer = gpu.createBuffer({ size: 12, usage: STORAGE | COPY_SRC | COPY_DST });
    gpu.queue.writeBuffer(buffer, 0, new Float32Array([5, 6, 7]));
    const indices = ints(device(), 1);
    const { liveBytes } = device().memory();
    const out = device().scope(() => {
      const values = device().wrap(buffer, [2], 'float32');
      expect([values.buffer === buffer, device().memory().liveBytes]).toEqual([true, liveBytes]);
      const result = take({ values, indices });
      gpu.queue.writeBuffer(buffer, 4, new Float32Array([0]));
      return result;
    });
    device().trim();
    expect([await read(out), await read(device().wrap(buffer, [3], 'float32'))]).toEqual([[6], [5, 0, 7]]);
  });

  it('copies from an alias of its own buffer', async () => {
    const tensor = floats(device(), 1, 2, 3);
    tensor.write(device().wrap(tensor.buffer, [2], 'float32'), { offset: 1 });
    expect(await read(tensor)).toEqual([1, 1, 2]);
  });

  it('copies from a buffer that only kernels may read', async () => {
    const gpu = device().gpuDevice;
    const buffer = gpu.createBuffer({ size: 12, usage: STORAGE | COPY_DST });
    gpu.queue.writeBuffer(buffer, 0, new Float32Array([0.1, 6, 7]));
    const tensor = floats(device(), 1, 2, 3, 4);
    tensor.write(device().wrap(buffer, [2], 'float32'), { offset: 1 });
    expect(await read(tensor)).toEqual([1, Math.fround(0.1), 6, 4]);
  });

  it('refuses a buffer that is too small or lacks a usage', async () => {
    const wrap = (usage, length = 1) =>
      device().wrap(device().gpuDevice.createBuffer({ size: 8, usage }), [length], 'int32');
    await expectFailure(() => wrap(STORAGE, 3), 'shape', /8 bytes.*12/);
    await expectFailure(() => wrap(COPY_DST), 'option', /STORAGE/);
    await expectFailure(() => wrap(STORAGE).read(), 'option', /COPY_SRC/);
    await expectFailure(() => wrap(STORAGE).write([1]), 'option', /COPY_DST/);
  });
});

it("gives a GPU's workers all but one of a submit's new kernels, and keeps the order of the calls", async () => {
  using owner = await createDevice();
  const { gpuDevice } = owner;
  Object.defineProperty(gpuDevice, 'adapterInfo', { value: { isFallbackAdapter: false } });
  using device = await createDevice({ gpuDevice });
  const ahead = count(gpuDevice, 'createComputePipelineAsync');
  const values = floats(device, 5, 6);
  for (const _ of [1, 2]) {
    // The zeros take a kernel of their own.
    const taken = device.scope(() => take({ values, indices: device.zeros([2], 'int32') }));
    expect([await read(taken), ahead.calls]).toEqual([[5, 5], 1]);
  }
});

describe('the pool', () => {
  it('gives an empty tensor its smallest buffer', async () => {
    const device = await createDevice();
    device.zeros([0]);
    expect(device.memory().liveBytes).toBe(256);
    device.dispose();
  });

  it('stays under the peak by default, and trim() empties it', async () => {
    const device = await createDevice();
    for (let size = 1000; size < 50_000; size += 1000) device.zeros([size]).dispose();
    const { pooledBytes, peakBytes } = device.memory();
    expect(pooledBytes).toBeGreaterThan(0);
    expect(pooledBytes).toBeLessThanOrEqual(peakBytes);
    expect(peakBytes).toBeLessThan(4 * 49_000 * 1.07);
    device.trim();
    expect(device.memory()).toEqual({ tensors: 0, liveBytes: 0, pooledBytes: 0, peakBytes: 0 });
    device.dispose();
  });

  /** The buffers that each of four turns makes, if tensors of these sizes in MiB are alive one at a time. */
  function madeByTurn(device, sizes) {
    const made = count(device.gpuDevice, 'createBuffer');
    return [1, 2, 3, 4].map(() => {
      const before = made.calls;
      for (const size of sizes) device.zeros([size * 2 ** 18]).dispose();
      return made.calls - before;
    });
  }

  it('grows to hold a loop whose large buffers take turns, until trim()', async () => {
    using device = await createDevice();
    expect(madeByTurn(device, [8, 6]).slice(2)).toEqual([0, 0]);
    expect(device.memory()).toMatchObject({ pooledBytes: 14 * 2 ** 20, peakBytes: 8 * 2 ** 20 });
    device.trim();
    for (const size of [8, 6]) device.zeros([size * 2 ** 18]).dispose();
    expect(device.memory().pooledBytes).toBe(6 * 2 ** 20);
  });

  it.each([
    ['twice the peak', undefined, 16],
    ['poolBytes', 8 * 2 ** 20, 8],
  ])('grows no further than %s', async (_, poolBytes, most) => {
    using device = await createDevice({ poolBytes });
    expect(madeByTurn(device, [8, 7, 6, 5]).at(-1)).toBeGreaterThan(0);
    expect(device.memory().pooledBytes).toBeLessThanOrEqual(most * 2 ** 20);
  });

  it('obeys poolBytes, without destroying a buffer that recorded work needs', async () => {
    const device = await createDevice({ poolBytes: 0 });
    const out = device.scope(() => {
      const values = take({ values: floats(device, 3), indices: ints(device, 0) });
      const result = take({ values, indices: ints(device, 0) });
      values.dispose();
      return result;
    });
    expect([await read(out), device.memory().pooledBytes]).toEqual([[3], 0]);
    device.dispose();
  });
});

describe('an adopted device', () => {
  const owner = useDevice();

  it('keeps its handlers, hears none of our errors, and outlives us', async () => {
    const { gpuDevice } = owner();
    const heard = [];
    gpuDevice.addEventListener('uncapturederror', (event) => heard.push(event.error.message));
    const device = await createDevice({ gpuDevice });
    expect(device.gpuDevice).toBe(gpuDevice);
    const buffer = gpuDevice.createBuffer({ size: 4, usage: STORAGE });
    buffer.destroy();
    await expectFailure(
      () => take({ values: device.wrap(buffer, [1], 'float32'), indices: ints(device, 0) }).read(),
      'device',
      /destroyed/,
    );
    const pending = floats(device, 1).read();
    device.dispose();
    await expectFailure(() => pending, 'disposed', /disposed/);
    expect([await read(floats(owner(), 4)), heard]).toEqual([[4], []]);
  });
});

describe('profile', () => {
  it.each(['webgpu', 'cpu'])('times each kernel on %s', async (backend) => {
    const device = await createDevice({ backend });
    const inputs = { values: floats(device, 1), indices: ints(device, 0) };
    const times = await device.profile(async () => {
      await take(inputs).read();
      device.scope(() => Array.from({ length: 600 }, () => take(inputs)).length);
    });
    expect(times).toHaveLength(601);
    expect(
      times.every(({ operator, kernel, ms }) => operator === 'take' && kernel === 'take' && ms >= 0),
    ).toBe(true);
    expect(times.some(({ ms }) => ms > 0)).toBe(true);
    expect(await device.profile(() => {})).toEqual([]);
    device.dispose();
  });

  it('says what is missing without timestamps', async () => {
    const device = await createDevice({ limits: 'default' });
    await expectFailure(() => device.profile(() => {}), 'unavailable', /timestamp-query/);
    device.dispose();
  });
});
