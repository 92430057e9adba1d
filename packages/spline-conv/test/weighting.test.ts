import { splineWeighting, splineWeightingBackward } from '@ops/spline-conv';
import { Random, run } from '@ops/testing';
import {
  crampedDevice,
  expectFailure,
  expectGradients,
  expectReference,
  onEachDevice,
  useDevice,
} from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';

function layer(edges, supports, matrices, ins, outs) {
  const random = new Random(edges + ins + outs);
  const inputs = {
    x: random.uniform([edges, ins]),
    weight: random.uniform([matrices, ins, outs]),
    basis: random.uniform([edges, supports]),
    weightIndex: random.integers([edges, supports], matrices),
  };
  return { inputs, all: { ...inputs, gradOut: random.uniform([edges, outs]) } };
}

async function expectBoth(device, ...sizes) {
  const { inputs, all } = layer(...sizes);
  await expectReference(device, splineWeighting, inputs);
  await expectReference(device, splineWeightingBackward, all);
}

it('has the gradients of its forward', () =>
  expectGradients(splineWeighting, splineWeightingBackward, layer(5, 3, 4, 2, 3).all));

describe('WebGPU', () => {
  const device = useDevice({ limits: 'default' });

  // Vector and scalar rows on each side, split sums, more columns than lanes, one crowded matrix, empty axes.
  it.each([
    [1, 1, 1, 1, 1],
    [65, 4, 300, 8, 12],
    [9, 2, 2, 401, 4],
    [7, 2, 3, 4, 131],
    [3000, 2, 1, 1, 1],
    [0, 2, 3, 1, 1],
    [5, 0, 0, 1, 1],
    [5, 2, 3, 0, 1],
    [5, 2, 3, 1, 0],
  ])('matches the reference with E %i, S %i, K %i, Min %i, Mout %i', (...sizes) =>
    expectBoth(device(), ...sizes),
  );

  it('matches the reference where all edges of a cell but one share their matrices', async () => {
    const { inputs, all } = layer(400, 2, 3, 8, 12);
    inputs.weightIndex.data.set(inputs.weightIndex.data.map((_, term) => ((term >> 1) + (term % 2)) % 3));
    inputs.weightIndex.data[301] = 2;
    await expectReference(device(), splineWeighting, inputs);
    await expectReference(device(), splineWeightingBackward, all);
  });
});

describe('at the binding limit', () => {
  const device = useDevice(() => crampedDevice(16_384));
  it.each([
    [2048, 2, 4096, 1, 1],
    [2048, 2, 4090, 1, 1],
  ])('runs with E %i, S %i, K %i', (...sizes) => expectBoth(device(), ...sizes));
});

onEachDevice((device) => {
  it.each([3, -1])('names the first edge with matrix %i, of 3', async (matrix) => {
    const { inputs, all } = layer(300, 2, 3, 1, 1);
    inputs.weightIndex.data.fill(matrix, 515);
    const message = /weightIndex\[257, 1\] \(element 515\) is outside the range 0 to 2/;
    await expectFailure(() => run(device(), splineWeighting, inputs), 'index', message);
    await expectFailure(() => run(device(), splineWeightingBackward, all), 'index', message);
  });

  it('keeps an infinite weight from edges that do not use its matrix', async () => {
    const { inputs } = layer(8, 1, 2, 1, 1);
    inputs.weight.data[1] = Infinity;
    const { out } = await run(device(), splineWeighting, inputs);
    expect([...out.data].map(Number.isFinite)).toEqual(
      [...inputs.weightIndex.data].map((matrix) => matrix === 0),
    );
  });

  it('computes only the wanted gradients', async () => {
    for (const want of [['gradX'], ['gradWeight'], ['gradBasis']]) {
      expect(
        Object.keys(
          await expectReference(device(), splineWeightingBackward, layer(5, 2, 3, 1, 1).all, { want }),
        ),
      ).toEqual(want);
    }
  });

  it('names what is wrong', async () => {
    const { inputs, all } = layer(6, 2, 3, 4, 5);
    const weight = { ...inputs.weight, shape: [3, 5, 4] };
    await expectFailure(
      () => run(device(), splineWeighting, { ...inputs, weight }),
      'shape',
      /weight .* Min = 4 as in x/,
    );
    await expectFailure(
      () => run(device(), splineWeighting, { ...inputs, weightIndex: inputs.basis }),
      'dtype',
      /weightIndex/,
    );
    await expectFailure(
      () => run(device(), splineWeightingBackward, { ...all, gradOut: inputs.x }),
      'shape',
      /gradOut .* Mout = 5/,
    );
  });
});
