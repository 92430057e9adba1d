// Compiling without blocking the thread: in device.prepare, and in a call that returns a promise.
import { createDevice } from '@ops/core';
import { operate, operateAsync } from '@ops/core/kernel';
import { expectFailure } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { count, submitsOf } from './counts.js';
import { floats, ints, planTake, read, take, takePlanned } from './operators.js';

/** A device that has compiled nothing. */
async function cold() {
  const device = await createDevice();
  const [blocking, background, buffers] = [
    'createComputePipeline',
    'createComputePipelineAsync',
    'createBuffer',
  ].map((name) => count(device.gpuDevice, name));
  const inputs = { values: floats(device, 1, 2), indices: ints(device, 1) };
  return { device, inputs, blocking, background, buffers, [Symbol.dispose]: () => device.dispose() };
}

const BROKEN = { name: 'broken', source: ['not WGSL'], params: {}, buffers: {} };
const launchBroken = (call) => {
  const x = call.inputs.float('values', [2]);
  call.dispatch(BROKEN, { workgroups: 1, buffers: {}, params: {} });
  return x;
};
const MINE = { name: 'mine', inputs: ['values', 'indices'], options: [] };
const DID_NOT_COMPILE = /^mine: kernel broken did not compile: source\[0\], line 1/;

describe('device.prepare', () => {
  it('compiles what a function would run, so that its first real call compiles nothing', async () => {
    using made = await cold();
    const { device, inputs, blocking, background, buffers } = made;
    const step = () => take({ ...inputs, indices: device.zeros([3], 'int32') });
    const [submits, buffersBefore] = [submitsOf(device), buffers.calls];
    await device.prepare(step);
    expect([background.calls, submits.calls, buffers.calls]).toEqual([2, 0, buffersBefore]);
    await device.prepare(step);
    expect([await read(step()), blocking.calls, background.calls]).toEqual([[1, 1, 1], 0, 2]);
  });

  it('changes no tensor, and keeps nothing', async () => {
    using made = await cold();
    const { device, inputs } = made;
    const plan = await planTake(inputs);
    const scoped = device.scope(() => {
      const tensor = floats(device, 4);
      device.prepare(() => device.keep(tensor));
      return () => tensor;
    });
    const before = device.memory();
    let kept = [];
    await device.prepare(() => {
      inputs.values.write([7, 7]);
      inputs.values.reshape([1, 2]).write(floats(device, 8, 8));
      kept = [device.keep(takePlanned({ plan, indices: ints(device, 0) })), device.scope(() => take(inputs))];
      for (const old of [plan, inputs.indices]) old.dispose();
      device.trim();
      device.dispose();
    });
    expect(device.memory()).toEqual(before);
    expect(await read(takePlanned({ plan, indices: ints(device, 0) }))).toEqual([2]);
    expect(await read(take(inputs))).toEqual([2]);
    for (const tensor of [...kept, scoped()])
      await expectFailure(() => tensor.read(), 'disposed', /disposed/);
  });

  it('takes a waiting call as far as its first wait, and never settles it', async () => {
    using made = await cold();
    const { device, inputs, background } = made;
    const settled = [];
    await device.prepare(() => planTake(inputs).finally(() => settled.push(1)));
    const goesOn = async (call) => {
      call.inputs.float('values', [2]);
      await null;
      return call.zeros([1], 'float32');
    };
    await device.prepare(() => operateAsync(MINE, inputs, {}, goesOn).finally(() => settled.push(2)));
    inputs.values.write([5, 6]);
    await device.sync();
    expect([background.calls, settled, device.memory().tensors]).toEqual([1, [], 2]);
  });

  it('rejects with what is wrong, and leaves the device as it was', async () => {
    using made = await cold();
    const { device, inputs } = made;
    const prepared = (fn) => () => device.prepare(fn);
    await expectFailure(
      prepared(async () => take(inputs)),
      'option',
      /device.prepare: .*synchronous/,
    );
    await expectFailure(
      prepared(() => take({ values: device.zeros([1]) })),
      'option',
      /indices .* missing/,
    );
    await expectFailure(
      prepared(() => planTake({})),
      'option',
      /values .* missing/,
    );
    await expectFailure(
      prepared(() => take(inputs).buffer),
      'option',
      /no buffers inside device.prepare/,
    );
    const broken = () => operate(MINE, inputs, {}, launchBroken);
    await expectFailure(prepared(broken), 'device', DID_NOT_COMPILE);
    await expectFailure(() => broken().read(), 'device', DID_NOT_COMPILE);
    expect([device.memory().tensors, await read(take(inputs))]).toEqual([2, [2]]);
  });

  it('lets calls go on while it compiles', async () => {
    using made = await cold();
    const { device, inputs } = made;
    const preparing = device.prepare(() => take(inputs));
    expect(await read(take(inputs))).toEqual([2]);
    await preparing;
  });

  it('has nothing to do on the CPU', async () => {
    using device = await createDevice({ backend: 'cpu' });
    const tensor = floats(device, 1);
    await device.prepare(() => tensor.write([2]));
    expect(await read(tensor)).toEqual([1]);
  });
});

describe('a call that returns a promise', () => {
  it('compiles in the background, and later work keeps its order', async () => {
    using made = await cold();
    const { inputs, blocking } = made;
    const pending = planTake(inputs);
    const reads = [];
    for (const value of [3, 4]) {
      inputs.values.write([0, value]);
      using taken = take(inputs);
      reads.push(read(taken));
    }
    expect([await read((await pending).taken), ...(await Promise.all(reads))]).toEqual([[2], [3], [4]]);
    expect(blocking.calls).toBe(0);
  });

  it('does so for a buffer that someone else holds too', async () => {
    using made = await cold();
    const { device, inputs, blocking } = made;
    const { buffer } = inputs.values;
    const pending = planTake(inputs);
    device.gpuDevice.queue.writeBuffer(buffer, 0, Float32Array.of(9, 9));
    expect([await read((await pending).taken), blocking.calls]).toEqual([[2], 0]);
  });

  it('holds nothing back from whoever takes a buffer', async () => {
    using made = await cold();
    const { device, inputs } = made;
    using other = await createDevice({ gpuDevice: device.gpuDevice });
    const pending = planTake(inputs);
    expect(await read(other.wrap(take(inputs).buffer, [1], 'float32'))).toEqual([2]);
    await pending;
  });

  it('rejects if its kernel does not compile, or the device goes meanwhile', async () => {
    using made = await cold();
    const { device, inputs } = made;
    const broken = operateAsync(MINE, inputs, {}, (call) => call.read(call.copy(launchBroken(call))));
    await expectFailure(() => broken, 'device', DID_NOT_COMPILE);
    const pending = planTake(inputs);
    device.dispose();
    await expectFailure(() => pending, 'disposed', /disposed/);
  });
});
