import { feConvR, feConvRBackward } from '@ops/fe-conv';
import { assertClose, download, run, upload } from '@ops/testing';
import { expectFailure, expectReference, onEachDevice, onEachGpu, useDevice } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { model } from './models.js';

const [STORAGE, COPY_DST] = [0x80, 0x08];
const cpu = useDevice({ backend: 'cpu' });

const field = (typeCount, ...shape) => model(typeCount, [shape[1]], shape, typeCount + shape[1]);

onEachGpu((device) => {
  it("keeps each type's digits beside far larger terms, and its infinities to itself", async () => {
    const { all } = field(8, 1, 1, 30, 20, 10);
    const scales = [1e-30, 1, 1e30, 0, 1, 1, 1, 1];
    all.types.data.set([4, 5, 6, 6, 7]);
    all.u.data = all.u.data.map((value, node) => value * scales[all.types.data[node]]);
    all.u.data.set([Infinity, -Infinity, Infinity, -Infinity, Number.NaN]);
    all.gradOut.data.fill(1, 0, 5);
    const [sums, expected] = [
      await run(device(), feConvRBackward, all),
      await run(cpu(), feConvRBackward, all),
    ].map(({ gradFilters }) => [...gradFilters.data]);
    for (const type of [0, 1, 2]) expect(sums[type] / expected[type]).toBeCloseTo(1, 6);
    expect(sums.slice(3)).toEqual([0, Infinity, -Infinity, Number.NaN, Number.NaN]);
  });

  it('reads a borrowed field to its last element', async () => {
    const { inputs } = field(3, 1, 1, 1, 1, 7);
    const buffer = device().gpuDevice.createBuffer({ size: 28, usage: STORAGE | COPY_DST });
    device().gpuDevice.queue.writeBuffer(buffer, 0, inputs.u.data);
    const out = feConvR({ ...upload(device(), inputs), u: device().wrap(buffer, inputs.u.shape, 'float32') });
    assertClose(await download(out), await run(cpu(), feConvR, inputs), 0);
  });
});

onEachDevice((device) => {
  it.each([5, -1])('names the first node of type %i, with 5 types', async (type) => {
    const { inputs, all } = field(5, 2, 3, 7, 8, 9);
    inputs.types.data.fill(type, 586);
    const message = /types\[1, 0, 1, 1, 1\] \(element 586\) is outside the range 0 to 4/;
    await expectFailure(() => run(device(), feConvR, inputs), 'index', message);
    for (const want of [['gradU'], ['gradFilters']])
      await expectFailure(() => run(device(), feConvRBackward, all, { want }), 'index', message);
  });

  it('computes only the wanted gradients', async () => {
    for (const want of [['gradU'], ['gradFilters']]) {
      expect(
        Object.keys(await expectReference(device(), feConvRBackward, field(3, 1, 2, 2, 2, 2).all, { want })),
      ).toEqual(want);
    }
  });

  it('names what is wrong', async () => {
    const { inputs } = field(5, 1, 3, 2, 2, 2);
    const call = (changes, options) => () => run(device(), feConvR, { ...inputs, ...changes }, options);
    await expectFailure(
      call({ filters: { ...inputs.filters, shape: [3, 5] } }),
      'shape',
      /filters .* C = 3 as in u/,
    );
    await expectFailure(call({ types: inputs.u }), 'dtype', /types must be int32/);
    await expectFailure(call({}, { boundary: 'open' }), 'option', /unknown option 'boundary'/);
  });
});
