import { splineBasis, splineBasisBackward } from '@ops/spline-conv';
import { run } from '@ops/testing';
import { expectFailure, expectReference, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { tensorOf } from './layers.js';

const pseudoOf = (values, shape?) => ({ pseudo: tensorOf(Float32Array, values, shape) });

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);

  it('reads a 1-D pseudo as one column, and wraps any finite one', async () => {
    const inputs = pseudoOf([-0.01, -0.3, 1, 3e9, -7e30]);
    const { basis, weightIndex } = await expectReference(device(), splineBasis, inputs, { kernelSize: 5 });
    expect([...weightIndex.data.subarray(0, 6)]).toEqual([4, 0, 3, 4, 4, 0]);
    expect([...basis.data.subarray(0, 2)]).toEqual([expect.closeTo(0.04, 6), expect.closeTo(0.96, 6)]);
    const { gradPseudo } = await run(
      device(),
      splineBasisBackward,
      { ...inputs, gradBasis: basis },
      { kernelSize: 5 },
    );
    expect(gradPseudo.shape).toEqual([5]);
  });

  it('names what is wrong', async () => {
    const call =
      (options, last = 0.5) =>
      () =>
        run(device(), splineBasis, pseudoOf([0, 1, 0.2, 0.3, 0.4, last], [3, 2]), {
          kernelSize: 5,
          ...options,
        });
    for (const bad of [Number.NaN, -Infinity, 3e38])
      await expectFailure(call({}, bad), 'value', /edge 2 .*pseudo\[2, 1\]/);
    await expectFailure(call({ checkRange: true }, -0.01), 'value', /edge 2 .*outside \[0, 1\]/);
    await expectFailure(
      call({ kernelSize: [5, 5, 5] }),
      'shape',
      /pseudo has 2 columns, but kernelSize has 3 entries/,
    );
    await expectFailure(call({ kernelSize: undefined }), 'option', /kernelSize .* missing/);
    await expectFailure(
      call({ kernelSize: [5, 2], degree: 3 }),
      'option',
      /kernelSize must be at least the degree/,
    );
    await expectFailure(call({ degree: 4 }), 'option', /degree/);
    await expectFailure(call({ isOpenSpline: [true] }), 'option', /isOpenSpline/);
  });
});
