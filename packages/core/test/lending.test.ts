// Buffers that someone else holds too: borrowed ones, and those that were handed out.
import { operateAsync } from '@ops/core/kernel';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { floats, ints, planTake, read, take } from './operators.js';

const STORAGE_AND_WRITES = 0x88;
const device = useDevice();
const overwrite = (buffer) => device().gpuDevice.queue.writeBuffer(buffer, 0, Float32Array.of(2));
const readBuffer = (buffer) => read(device().wrap(buffer, [1], 'float32'));

it('lets the owner refill a borrowed buffer as soon as a waiting call has returned', async () => {
  const buffer = device().gpuDevice.createBuffer({ size: 4, usage: STORAGE_AND_WRITES });
  const values = device().wrap(buffer, [1], 'float32');
  values.write([1]);
  const pending = planTake({ values, indices: ints(device(), 0) });
  overwrite(buffer);
  expect(await read((await pending).taken)).toEqual([1]);
});

it('does the same for a buffer that was handed out before the call', async () => {
  const values = floats(device(), 1);
  const { buffer } = values;
  const pending = planTake({ values, indices: ints(device(), 0) });
  overwrite(buffer);
  expect(await read((await pending).taken)).toEqual([1]);
});

it("keeps a waiting call's view of an input as it was", async () => {
  const x = floats(device(), 1, 5);
  const pending = operateAsync({ name: 'late', inputs: ['x'], options: [] }, { x }, {}, async (call) => {
    const view = call.view(call.inputs.float('x', [2]), [1]);
    await call.pause();
    return [...(await call.read(view))];
  });
  x.write([2, 2]);
  expect(await pending).toEqual([1]);
});

it('keeps the tensor whose buffer a scope returns', async () => {
  const [buffer, { inner }] = [
    device().scope(() => floats(device(), 7).buffer),
    device().scope(() => ({ inner: device().scope(() => floats(device(), 8).buffer) })),
  ];
  for (let i = 0; i < 20; i++) floats(device(), 0);
  expect([await readBuffer(buffer), await readBuffer(inner)]).toEqual([[7], [8]]);
});

it('makes a buffer that left its scope in another way an error to use', async () => {
  let escaped = null;
  device().scope(() => {
    escaped = take({ values: floats(device(), 7), indices: ints(device(), 0) }).buffer;
  });
  floats(device(), 0);
  await expectFailure(() => readBuffer(escaped), 'device', /destroyed/);
});

it('recycles a buffer that was handed out once its tensor is disposed by hand', () => {
  const buffers = [1, 2].map(() => {
    using tensor = floats(device(), 1);
    return tensor.buffer;
  });
  expect(buffers[0]).toBe(buffers[1]);
});

it('keeps no other view of a buffer that a scope returns beside its tensor', () => {
  const { tensors } = device().memory();
  const { view } = device().scope(() => {
    const view = floats(device(), 1, 2).reshape([2, 1]);
    return { buffer: view.buffer, view };
  });
  view.dispose();
  expect(device().memory().tensors).toBe(tensors);
});
