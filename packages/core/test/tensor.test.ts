import { createDevice } from '@ops/core';
import { Random, relativeError } from '@ops/testing';
import { expectFailure, onEachDevice, onEachGpu } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { floats, ints, read, take } from './operators.js';

onEachDevice((device) => {
  it('takes its dtype from the kind of array', async () => {
    for (const data of [[1, 2], new Float32Array([1, 2]), new Float64Array([1, 2])]) {
      expect(await device().tensor(data, [2]).read()).toEqual(new Float32Array([1, 2]));
    }
    for (const Type of [Uint8Array, Uint8ClampedArray, Int16Array, Int32Array, Uint32Array]) {
      expect(
        await device()
          .tensor(new Type([1, 2]), [2])
          .read(),
      ).toEqual(new Int32Array([1, 2]));
    }
    expect(await read(device().tensor(new BigInt64Array([-(2n ** 31n), 7n]), [2]))).toEqual([-(2 ** 31), 7]);
  });

  it('copies its data, also from offset and shared views', async () => {
    const shared = new Float32Array(new SharedArrayBuffer(16));
    for (const whole of [new Float32Array(4), shared]) {
      whole.set([1, 2, 3, 4]);
      const tensor = device().tensor(whole.subarray(1, 3), [2]);
      whole.fill(0);
      (await tensor.read()).fill(9);
      expect(await read(tensor)).toEqual([2, 3]);
    }
  });

  it('may be a scalar, or empty', async () => {
    expect(await read(device().tensor([5], []))).toEqual([5]);
    const empty = device().zeros([3, 0], 'int32');
    expect([empty.size, await empty.read()]).toEqual([0, new Int32Array(0)]);
  });

  it('refuses what it cannot hold exactly', async () => {
    const tensor =
      (...args) =>
      () =>
        device().tensor(...args);
    await expectFailure(tensor(new Uint32Array([1, 2 ** 31]), [2]), 'value', /data\[1\].*int32.*2147483648/);
    await expectFailure(tensor(new BigInt64Array([2n ** 32n]), [1]), 'value', /data\[0\].*4294967296/);
    await expectFailure(tensor([0.5], [1], 'int32'), 'value', /0\.5/);
    await expectFailure(tensor([[1], [2]], [2]), 'value', /data\[0\] must be a number/);
    await expectFailure(tensor('12', [2]), 'dtype', /typed array/);
    await expectFailure(tensor([1], [1], 'uint8'), 'dtype', /'uint8'/);
    await expectFailure(tensor([1, 2, 3], [2, 2]), 'shape', /3 elements.*\[2, 2\] needs 4/);
    for (const shape of [[-1], [1.5], 1, undefined])
      await expectFailure(tensor([1], shape), 'shape', /shape/);
    await expectFailure(
      () => device().zeros([2 ** 20, 2 ** 20]),
      'limit',
      /4398046511104 bytes.*limit is \d+/,
    );
    await expectFailure(() => device().zeros([0, 2 ** 40]), 'limit', /axis/);
  });

  it('reads and writes ranges', async () => {
    const tensor = device().zeros([2, 3]);
    tensor.write([1, 2], { offset: 1 });
    tensor.write(floats(device(), 3, 4), { offset: 4 });
    tensor.write(tensor);
    expect(await read(tensor)).toEqual([0, 1, 2, 0, 3, 4]);
    expect(await read(tensor, { offset: 2, length: 3 })).toEqual([2, 0, 3]);
    expect(await read(tensor, { offset: 6 })).toEqual([]);
    await expectFailure(() => tensor.read({ offset: 4, length: 3 }), 'shape', /3 elements from offset 4/);
    await expectFailure(() => tensor.read({ offset: -1 }), 'option', /offset/);
    await expectFailure(() => tensor.write([1, 2], { offset: 5 }), 'shape', /tensor of 6/);
    await expectFailure(() => tensor.write(ints(device(), 1)), 'dtype', /int32.*float32/);
  });

  it('keeps writes, reads and disposal in program order inside a scope', async () => {
    const reads = device().scope(() => {
      const values = floats(device(), 1);
      const indices = ints(device(), 0);
      const first = take({ values, indices });
      values.write([2]);
      const second = take({ values, indices });
      const early = read(values);
      values.write(first);
      const third = take({ values, indices }, { factor: -3 });
      values.dispose();
      return [first, second, third, floats(device(), 9)].map((tensor) => read(tensor)).concat(early);
    });
    expect((await Promise.all(reads)).flat()).toEqual([1, 2, -3, 9, 2]);
  });

  it('shares storage between views until the last is disposed', async () => {
    const before = device().memory();
    const tensor = floats(device(), 1, 2, 3, 4);
    const view = tensor.reshape([2, 2]);
    tensor.write([7]);
    tensor.dispose();
    tensor[Symbol.dispose]();
    expect([view.shape, await read(view)]).toEqual([
      [2, 2],
      [7, 2, 3, 4],
    ]);
    await expectFailure(() => tensor.read(), 'disposed', /tensor.read/);
    await expectFailure(() => view.reshape([3]), 'shape', /\[3\].*\[2, 2\]/);
    view.dispose();
    expect(device().memory()).toMatchObject({ tensors: before.tensors, liveBytes: before.liveBytes });
  });
});

onEachGpu((device) => {
  it('uploads large data, again and again', async () => {
    const size = 2_700_001;
    const tensor = device().zeros([size + 1]);
    for (const seed of [1, 2, 3]) {
      const { data } = new Random(seed).uniform([size]);
      device().scope(() => tensor.write(data, { offset: 1 }));
      expect(relativeError(await tensor.read({ offset: 1 }), data)).toBe(0);
    }
  });

  it('stores float16 where the device has it, at any offset, and refuses it elsewhere', async () => {
    if (!device().features.float16) {
      await expectFailure(() => device().tensor([1], [1], 'float16'), 'dtype', /on this device/);
      return;
    }
    const tensor = device().tensor([0.1, 2, 3, 4, 5, 6, 1e6], [7], 'float16');
    tensor.write([-2, -3], { offset: 1 });
    tensor.write([-5], { offset: 4 });
    tensor.write(device().tensor([-6], [1], 'float16'), { offset: 5 });
    expect(await tensor.read()).toEqual(new Float32Array([0.0999755859375, -2, -3, 4, -5, -6, Infinity]));
    expect(await read(tensor, { offset: 3, length: 2 })).toEqual([4, -5]);
  });

  it('has no float64', () => expectFailure(() => device().zeros([1], 'float64'), 'dtype', /float64/));
});

it('keeps float64 unrounded on the CPU', async () => {
  const device = await createDevice({ backend: 'cpu' });
  const values = device.tensor([0.1], [1], 'float64');
  expect(await take({ values, indices: ints(device, 0) }).read()).toEqual(new Float64Array([0.1]));
  await expectFailure(() => values.buffer, 'device', /CPU/);
});

onEachDevice((device) => {
  it('takes data and shape as one object, as the readers return them', async () => {
    const array = { data: Uint8Array.of(1, 2), shape: [2, 1], dtype: 'U8' };
    const [inferred, named] = [device().tensor(array), device().tensor(array, 'float32')];
    expect([inferred.dtype, inferred.shape, await named.read()]).toEqual([
      'int32',
      [2, 1],
      Float32Array.of(1, 2),
    ]);
    await expectFailure(() => device().tensor({ data: [1] }), 'shape', /shape must be an array/);
    await expectFailure(() => device().tensor({ data: [1], shape: [2] }), 'shape', /data has 1 elements/);
  });

  it('finds the length that -1 stands for', async () => {
    const reshaped = (from, to) => device().zeros(from).reshape(to).shape;
    expect([reshaped([2, 6], [-1, 4]), reshaped([0], [3, -1]), reshaped([], [-1])]).toEqual([
      [3, 4],
      [3, 0],
      [1],
    ]);
    await expectFailure(() => reshaped([6], [-1, -1]), 'shape', /only one -1/);
    await expectFailure(() => reshaped([6], [-1, 4]), 'shape', /in place of -1 that gives 6/);
    await expectFailure(() => reshaped([0], [-1, 0]), 'shape', /no one length/);
    await expectFailure(() => reshaped([6], [-1, -2]), 'shape', /integers from 0 up/);
  });

  it("reads into the caller's array, also from float16", async () => {
    for (const dtype of ['float32', ...(device().features.float16 ? ['float16'] : [])]) {
      const whole = new Float32Array(new SharedArrayBuffer(16));
      const into = whole.subarray(1, 3);
      expect(await device().tensor([1, 2, 3], [3], dtype).read({ into, offset: 1 })).toBe(into);
      expect([...whole]).toEqual([0, 2, 3, 0]);
    }
    const readInto = (into) => () => device().tensor([1, 2], [2]).read({ into });
    await expectFailure(readInto(new Int32Array(2)), 'dtype', /into must be a Float32Array.*Int32Array/);
    await expectFailure(readInto(null), 'dtype', /into must be a Float32Array.*null/);
    await expectFailure(readInto(new Float32Array(3)), 'shape', /into has 3 elements, but the read has 2/);
  });
});
