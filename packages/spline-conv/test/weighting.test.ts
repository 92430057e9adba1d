import { splineWeighting, splineWeightingBackward } from '@ops/spline-conv';
import { Random, run } from '@ops/testing';
import { expectFailure, expectReference, useDevice } from '@ops/testing/suite';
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

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);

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
