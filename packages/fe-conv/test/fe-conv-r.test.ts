import { feConvR, feConvRBackward } from '@ops/fe-conv';
import { assertClose, download, Random, run, upload } from '@ops/testing';
import {
  crampedDevice,
  expectFailure,
  expectGradients,
  expectReference,
  onEachDevice,
  onEachGpu,
  useDevice,
} from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';

const [STORAGE, COPY_DST] = [0x80, 0x08];
const cpu = useDevice({ backend: 'cpu' });

function field(typeCount, batch, channels, ...grid) {
  const random = new Random(typeCount + channels);
  const shape = [batch, channels, ...grid];
  const inputs = {
    u: random.uniform(shape),
    types: random.integers([batch, 1, ...grid], typeCount),
    filters: random.uniform([typeCount, channels]),
  };
  return { inputs, all: { ...inputs, gradOut: random.uniform(shape) } };
}

async function expectBoth(device, ...sizes) {
  const { inputs, all } = field(...sizes);
  await expectReference(device, feConvR, inputs, {}, 0);
  await expectReference(device, feConvRBackward, all);
}

it('has the gradients of its forward', () =>
  expectGradients(feConvR, feConvRBackward, field(4, 2, 3, 2, 1, 3).all));

onEachGpu((device) => {
  it.each([
    [1, 1, 1, 1, 1, 1],
    [256, 3, 18, 5, 1, 17],
    [1, 2, 4, 16, 16, 9],
    // Large enough for columns at hand, with a last vector that is not whole.
    [200, 3, 3, 13, 11, 9],
    [70_000, 1, 5, 1, 257, 1],
    [3, 0, 2, 2, 2, 2],
    [3, 2, 0, 2, 2, 2],
    [0, 2, 2, 2, 0, 2],
  ])('matches the reference with %i types on [%i, %i, %i, %i, %i]', (...sizes) =>
    expectBoth(device(), ...sizes),
  );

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

  it('takes a float16 field where the device has it, and refuses one elsewhere', async () => {
    if (!device().features.float16) {
      await expectFailure(() => device().zeros([1], 'float16'), 'dtype', /on this device.*'float16'/);
      return;
    }
    for (const grid of [
      [3, 1, 7],
      [13, 11, 9],
    ]) {
      const { u, gradOut, ...table } = field(200, 3, 3, ...grid).all;
      const halves = upload(device(), { u, gradOut }, 'float16');
      const inputs = { ...upload(device(), table), u: halves.u };
      const results = { out: feConvR(inputs), ...feConvRBackward({ ...inputs, ...halves }) };
      expect(Object.values(results).map(({ dtype }) => dtype)).toEqual(['float16', 'float16', 'float32']);
      const [rounded, found] = [await download(halves), await download(results)];
      const { gradU, gradFilters } = await run(cpu(), feConvRBackward, { ...table, ...rounded });
      assertClose(found, { gradU, ...(await run(cpu(), feConvR, { ...table, u: rounded.u })) }, 1e-3);
      assertClose(found, { gradFilters }, 1e-6);
    }
  });
});

describe('at the binding limit', () => {
  const device = useDevice(() => crampedDevice(16_384));
  it('runs with a field and a table that just fit', () => expectBoth(device(), 4096, 1, 1, 16, 16, 16));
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
