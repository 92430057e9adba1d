import { feConvR, feConvRBackward } from '@ops/fe-conv';
import { Random, run } from '@ops/testing';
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
    [70_000, 1, 5, 1, 257, 1],
    [3, 0, 2, 2, 2, 2],
    [3, 2, 0, 2, 2, 2],
    [0, 2, 2, 2, 0, 2],
  ])('matches the reference with %i types on [%i, %i, %i, %i, %i]', (...sizes) =>
    expectBoth(device(), ...sizes),
  );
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
