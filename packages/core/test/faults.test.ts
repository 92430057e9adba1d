import { createDevice } from '@ops/core';
import { operate, operateAsync } from '@ops/core/kernel';
import { failAllocation } from '@ops/testing';
import { expectFailure, onEachDevice, onEachGpu } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { floats, ints, planTake, read, take } from './operators.js';

const good = (device) => take({ values: floats(device, 1, 2), indices: ints(device, 1) });
const bad = (device) => take({ values: floats(device, 1, 2), indices: ints(device, 0, 1, 2, -1) });
const BAD = /^take: indices\[2\] \(element 2\) is outside the range 0 to 1$/;

onEachDevice((device) => {
  it('names the first bad index, and goes on working', async () => {
    await expectFailure(() => bad(device()).read(), 'index', BAD);
    expect(await read(good(device()))).toEqual([2]);
  });

  it("reports a waiting function's fault once, by its own promise, and leaks nothing", async () => {
    const inputs = { values: floats(device(), 1), indices: ints(device(), 1) };
    const { tensors } = device().memory();
    await expectFailure(() => planTake(inputs), 'index', /planTake: indices\[0\]/);
    await device().sync();
    expect(device().memory().tensors).toBe(tensors);
  });
});

onEachGpu((device) => {
  it('rejects the next read or sync, but no earlier or later one', async () => {
    const clean = good(device());
    const earlier = read(clean);
    bad(device());
    const [next, later] = [clean.read(), read(clean)];
    await expectFailure(() => next, 'index', BAD);
    expect([await earlier, await later]).toEqual([[2], [2]]);
    bad(device());
    await expectFailure(() => device().sync(), 'index', BAD);
    await device().sync();
  });

  it('marks the results of a failed call, and whatever was made from them', async () => {
    const failed = bad(device());
    const derived = take({ values: failed.reshape([4]), indices: ints(device(), 0) });
    const copy = device().zeros([5]);
    copy.write(derived);
    const error = await expectFailure(() => device().sync(), 'index', BAD);
    for (const tensor of [failed, derived, copy]) await expect(tensor.read()).rejects.toBe(error);
    await expectFailure(() => take({ values: derived, indices: ints(device(), 0) }), 'index', BAD);
    await expectFailure(() => copy.write([1]), 'index', BAD);
    copy.write([1, 2, 3, 4, 5]);
    expect(await read(copy)).toEqual([1, 2, 3, 4, 5]);
  });

  it("leaves the caller's array alone when a read fails, and says if it was detached meanwhile", async () => {
    const into = new Float32Array(4).fill(9);
    await expectFailure(() => bad(device()).read({ into }), 'index', BAD);
    expect([...into]).toEqual([9, 9, 9, 9]);
    const pending = device().zeros([4]).read({ into });
    structuredClone(into, { transfer: [into.buffer] });
    await expectFailure(() => pending, 'value', /into is detached/);
  });

  it('finds one fault among thousands of calls', async () => {
    const inputs = { values: floats(device(), 1), indices: ints(device(), 0) };
    const [failed, last] = device().scope(() => {
      const results = Array.from({ length: 2500 }, (_, call) =>
        call === 700 ? bad(device()) : take(inputs),
      );
      return [results[700], results[2499]];
    });
    await expectFailure(() => device().sync(), 'index', BAD);
    expect(await read(last)).toEqual([1]);
    await expectFailure(() => failed.read(), 'index', BAD);
  });

  it('turns a shader that does not compile into an error', async () => {
    const kernel = { name: 'broken', source: ['not WGSL'], params: {}, buffers: { out: 'write' } };
    const broken = () =>
      operate({ name: 'mine', inputs: ['x'], options: [] }, { x: floats(device(), 1) }, {}, (call) => {
        // Clearing it shares a submit with the kernel, whose error must not give way to that submit's.
        const out = call.zeros(call.inputs.float('x', [1]).shape, 'float32');
        call.dispatch(kernel, { workgroups: 1, buffers: { out }, params: {} });
        return out;
      });
    for (const _ of [1, 2])
      await expectFailure(() => broken().read(), 'device', /mine: kernel broken did not compile/);
    expect(await read(good(device()))).toEqual([2]);
  });

  it('reports the slips of a launch: a count that is none, and a fault that it does not describe', async () => {
    const source = ['@compute @workgroup_size(1) fn main() { reportFault(63, 5); }'];
    const kernel = { name: 'strict', source, params: {}, buffers: {}, reportsFaults: true };
    const launched = (workgroups) =>
      operate({ name: 'mine', inputs: ['x'], options: [] }, { x: floats(device(), 1) }, {}, (call) => {
        const out = call.copy(call.inputs.float('x', [1]));
        call.dispatch(kernel, { workgroups, buffers: {}, params: {} });
        return out;
      });
    for (const workgroups of [Number.NaN, -1, Infinity, undefined])
      await expectFailure(
        () => launched(workgroups),
        'option',
        /^mine: kernel strict cannot run \S+ workgroups$/,
      );
    await expectFailure(() => launched(1).read(), 'value', /^mine: a kernel reported fault 63 at 5$/);
    expect(await read(good(device()))).toEqual([2]);
  });

  it('does not lose a fault to a read that WebGPU refuses', async () => {
    const buffer = device().gpuDevice.createBuffer({ size: 4, usage: 0x84 });
    const destroyed = device().wrap(buffer, [1], 'float32');
    buffer.destroy();
    const [clean, failed] = [good(device()), bad(device())];
    await expectFailure(() => destroyed.read(), 'device', /destroyed/);
    await expectFailure(() => failed.read(), 'index', BAD);
    expect([await read(clean), await read(good(device()))]).toEqual([[2], [2]]);
  });

  it('does not take an old fault for that of a kernel that WebGPU refused to run', async () => {
    device().trim();
    await expectFailure(() => bad(device()).read(), 'index', BAD);
    const buffer = device().gpuDevice.createBuffer({ size: 16, usage: 0x80 });
    const inputs = { values: device().wrap(buffer, [4], 'float32'), indices: ints(device(), 0, 1, 2) };
    buffer.destroy();
    await expectFailure(() => planTake(inputs), 'device', /planTake.*destroyed/s);
    expect(await read(good(device()))).toEqual([2]);
  });

  it('does not lose a new fault to a read of an old one', async () => {
    const old = bad(device());
    await expectFailure(() => old.read(), 'index', BAD);
    take({ values: floats(device(), 1), indices: ints(device(), 5) });
    await expectFailure(() => old.read(), 'index', BAD);
    await expectFailure(() => device().sync(), 'index', /indices\[0\]/);
  });

  it('never returns old data after WebGPU refused a submit', async () => {
    const buffer = device().gpuDevice.createBuffer({ size: 16, usage: 0x80 });
    const values = device().wrap(buffer, [4], 'float32');
    buffer.destroy();
    const results = device().scope(() => [good(device()), take({ values, indices: ints(device(), 0) })]);
    for (const result of results) await expectFailure(() => result.read(), 'device', /take.*destroyed/s);
    expect(await read(good(device()))).toEqual([2]);
  });
});

it('tells onError without a read', async () => {
  const error = await new Promise((onError) => createDevice({ onError }).then(bad));
  expect(error).toMatchObject({ code: 'index', message: expect.stringMatching(BAD) });
});

it('gives back its pool when memory runs out, and what is then disposed', async () => {
  using device = await createDevice();
  const inputs = { values: floats(device, 1, 2), indices: ints(device, 1) };
  const [idle, held] = [device.zeros([1000]), device.zeros([2000])];
  idle.dispose();
  using _ = failAllocation(device.gpuDevice, 0);
  const failed = take(inputs);
  await expectFailure(() => failed.read(), 'out-of-memory', /take: could not allocate 256 bytes/);
  for (const tensor of [failed, held]) tensor.dispose();
  expect(device.memory()).toMatchObject({ tensors: 2, pooledBytes: 0 });
  using retried = take(inputs);
  expect(await read(retried)).toEqual([2]);
  device.zeros([1]).dispose();
  expect(device.memory().pooledBytes).toBe(256);
});

it('reports a loss that comes between two large uploads', async () => {
  using device = await createDevice();
  const data = new Float32Array(2 ** 20);
  await device.tensor(data, [data.length]).read();
  await device.sync();
  device.gpuDevice.destroy();
  await expectFailure(() => device.tensor(data, [data.length]).read(), 'device-lost', /lost/);
});

it('reports a loss that comes between a mapping and its use', async () => {
  using device = await createDevice();
  const reads = [good(device).read(), good(device).read(), device.profile(() => good(device))];
  await reads[0];
  device.gpuDevice.destroy();
  for (const { status, reason } of await Promise.allSettled(reads))
    expect(status === 'fulfilled' ? 'read' : reason.code).toMatch(/read|device-lost/);
});

it('rejects pending and later work once the device is lost', async () => {
  const device = await createDevice();
  const tensor = good(device);
  const pending = [tensor.read(), device.sync(), planTake({ values: tensor, indices: ints(device, 0) })];
  device.gpuDevice.destroy();
  await Promise.all(pending.map((promise) => expectFailure(() => promise, 'device-lost', /lost/)));
  await expectFailure(() => tensor.read(), 'device-lost', /tensor.read/);
  await expectFailure(() => device.zeros([1]), 'device-lost', /device.zeros/);
  tensor.dispose();
  device.dispose();
});

it('does not return data read after an unnoticed loss', async () => {
  const device = await createDevice();
  const tensor = good(device);
  device.gpuDevice.destroy();
  await expectFailure(() => tensor.read(), 'device-lost', /lost/);
});

it.each(['webgpu', 'cpu'])('refuses work on a disposed %s device', async (backend) => {
  const device = await createDevice({ backend });
  const tensor = good(device);
  device.dispose();
  device[Symbol.dispose]();
  await expectFailure(() => tensor.read(), 'disposed', /device is disposed/);
  await expectFailure(() => device.sync(), 'disposed', /device is disposed/);
  tensor.dispose();
  expect(device.memory()).toMatchObject({ tensors: 0, liveBytes: 0, pooledBytes: 0 });
});

it.each(['webgpu', 'cpu'])('rejects a waiting call when its %s device is disposed', async (backend) => {
  const device = await createDevice({ backend });
  const waiting = (wait) =>
    operateAsync({ name: 'solve', inputs: ['x'], options: [] }, { x: floats(device, 1) }, {}, (call) => {
      call.inputs.float('x', [1]);
      return wait(call);
    });
  const pending = [
    waiting(async (call) => {
      for (;;) await call.pause();
    }),
    waiting(() => new Promise((resolve) => setTimeout(resolve))),
  ];
  device.dispose();
  await Promise.all(
    pending.map((promise) => expectFailure(() => promise, 'disposed', /^solve: the device is disposed/)),
  );
});

it('reports a working array that the engine refuses as out-of-memory', async () => {
  for (const run of [operate, operateAsync]) {
    const huge = () =>
      run({ name: 'mine', inputs: [], options: [] }, {}, {}, () => new Float64Array(2 ** 50));
    await expectFailure(huge, 'out-of-memory', /^mine: could not allocate a working array/);
  }
});
