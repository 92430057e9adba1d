import { execFileSync } from 'node:child_process';
import {
  planRois,
  roiawarePool3d,
  roiawarePool3dBackward,
  roiawarePool3dSparse,
  roiawarePool3dSparseBackward,
} from '@ops/roiaware-pool3d';
import { assertClose, assertSameBits, disposeResult, download, run, upload } from '@ops/testing';
import { crampedDevice, expectFailure, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { ints, scene, withGradient } from './scenes.js';

const OPTIONS = { convention: 'openpcdet', outSize: [3, 2, 2], maxPointsPerVoxel: 20 };

/** One plan must serve both modes of all four operators, after what it was made from has been overwritten. */
async function expectSameAsWithout(device, { features, ...geometry }, options) {
  const tensors = upload(device, geometry);
  const plan = planRois(tensors, options);
  for (const tensor of Object.values(tensors)) tensor.write(new Int32Array(tensor.size));
  disposeResult(tensors);

  const compare = async (operator, inputs, mode) => {
    const planned = await run(device, (given) => operator({ ...given, plan }, { mode }), inputs);
    const unplanned = await run(device, operator, { ...geometry, ...inputs }, { ...options, mode });
    expect(Object.keys(planned)).toEqual(Object.keys(unplanned));
    assertClose(planned, unplanned, 0);
    return planned;
  };
  for (const [forward, backward] of [
    [roiawarePool3d, roiawarePool3dBackward],
    [roiawarePool3dSparse, roiawarePool3dSparseBackward],
  ]) {
    for (const mode of ['avg', 'max']) {
      const { pooled, argmax } = await compare(forward, { features }, mode);
      const inputs = withGradient({ features }, pooled.shape);
      const gradients = await compare(backward, inputs, mode);
      if (argmax) assertSameBits(gradients, await compare(backward, { ...inputs, argmax }, mode));
    }
  }
  plan.dispose();
  expect(device.memory()).toMatchObject({ tensors: 0, liveBytes: 0 });
}

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);
  it.each([
    [40, 300, 4],
    [0, 20, 4],
    [3, 0, 4],
  ])('gives the same results with %i boxes and %i points', (boxes, points, channels) =>
    expectSameAsWithout(device(), scene(boxes, points, channels, { columns: 5 }), OPTIONS),
  );

  it('remembers the batch numbers', () => {
    const batches = {
      roiBatch: ints([0, 1, 1, 0]),
      pointBatch: ints(Array.from({ length: 90 }, (_, i) => i % 3)),
    };
    return expectSameAsWithout(device(), { ...scene(4, 90, 4), ...batches }, OPTIONS);
  });

  it('takes repeated options only if they are equal, and nothing else that it stands for', async () => {
    const { features, ...geometry } = upload(device(), scene(2, 50, 4));
    const plan = planRois(geometry, { convention: 'mmcv', outSize: 2 });
    expect(plan).toMatchObject({ convention: 'mmcv', outSize: [2, 2, 2], maxPointsPerVoxel: 128 });
    const pool = (options, more?) => download(roiawarePool3d({ plan, features, ...more }, options));
    const plain = await pool(undefined);
    for (const outSize of [2, [2, 2, 2]]) {
      assertSameBits(plain, await pool({ convention: 'mmcv', outSize, maxPointsPerVoxel: 128 }));
    }
    for (const options of [
      { convention: 'openpcdet' },
      { outSize: 3 },
      { outSize: [2, 2] },
      { maxPointsPerVoxel: 64 },
    ]) {
      await expectFailure(
        () => pool(options),
        'option',
        new RegExp(`${Object.keys(options)} .* as in the plan`),
      );
    }
    await expectFailure(() => pool({}, geometry), 'option', /rois must be left out beside a plan/);
    await expectFailure(() => pool({}, { features: geometry.rois }), 'shape', /features .*\[50, C\]/);
    await expectFailure(() => pool({}, { plan: features }), 'option', /a plan from planRois/);
    plan.dispose();
    await expectFailure(() => pool({}), 'disposed', /plan is disposed/);
  });
});

describe('on the CPU', () => {
  const device = useDevice({ backend: 'cpu' });
  it('keeps to the precision that it was made in', async () => {
    const { features, ...geometry } = scene(2, 9, 1);
    const inputs = {
      plan: planRois(upload(device(), geometry, 'float64'), OPTIONS),
      ...upload(device(), { features }),
    };
    await expectFailure(
      () => roiawarePool3d(inputs),
      'dtype',
      /features is float32, but the plan .* float64/,
    );
  });
});

describe('at the binding limit', () => {
  const device = useDevice(() => crampedDevice(16_384));
  const uncapped = { ...OPTIONS, maxPointsPerVoxel: Infinity };
  it('serves the boxes whose lists overflow', () =>
    expectSameAsWithout(device(), scene(16, 1000, 4, { reach: 1 }), uncapped));
  it('holds several chunks', () => expectSameAsWithout(device(), scene(170, 25, 1), OPTIONS));
});

describe('on the CPU, with a JavaScript heap of 48 MB, whose exhaustion would abort the process,', () => {
  function outputOf(body) {
    const script = `
      import { createDevice } from '@ops/core';
      import { planRois, pointsInBoxes, roiawarePool3dSparse } from '@ops/roiaware-pool3d';
      const device = await createDevice({ backend: 'cpu' });
      ${body}`;
    const args = ['--max-old-space-size=48', '--input-type=module', '--eval', script];
    return execFileSync(process.execPath, args, { encoding: 'utf8' });
  }

  it('pools a million occupied voxels', () => {
    const output = outputOf(`
      const count = 1000;
      const rois = device.tensor(Array(count).fill([count / 2, 0, 0, count, 1, 1, 0]).flat(), [count, 7]);
      const points = device.tensor(Array.from({ length: count }, (_, x) => [x + 0.5, 0, 0]).flat(), [count, 3]);
      const options = { convention: 'openpcdet', outSize: [count, 1, 1] };
      for (const source of [{ rois, points }, { plan: planRois({ rois, points }, options) }]) {
        const { counts } = await roiawarePool3dSparse({ ...source, features: points }, { ...options, want: ['counts'] });
        console.log((await counts.read()).reduce((sum, held) => sum + held), counts.size);
      }`);
    expect(output).toBe('1000000 1000000\n'.repeat(2));
  });

  it('searches six million points', () => {
    const output = outputOf(`
      const count = 6e6;
      const sweep = new Float32Array(3 * count);
      for (let point = 0; point < count; point++) sweep[3 * point] = count / 2 - point;
      const inputs = { points: device.tensor(sweep, [count, 3]), boxes: device.tensor([0, 0, 0, 101, 1, 1, 0], [1, 7]) };
      const first = await pointsInBoxes(inputs, { convention: 'openpcdet' }).read();
      console.log(first.indexOf(0), first.lastIndexOf(0));`);
    expect(output).toBe('2999950 3000050\n');
  });
});
