import { roiawarePool3d, roiawarePool3dBackward } from '@ops/roiaware-pool3d';
import { assertClose, Random, run } from '@ops/testing';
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

function scene(boxes, points, channels, options, columns = 3) {
  const random = new Random(boxes + points);
  const box = () => [
    random.next(-1, 1),
    random.next(-1, 1),
    -1,
    random.next(1, 4),
    random.next(1, 4),
    3,
    random.next(-9, 9),
  ];
  const inputs = {
    rois: { data: new Float32Array(Array.from({ length: boxes }, box).flat()), shape: [boxes, 7] },
    points: random.uniform([points, columns], -2, 2),
    features: random.uniform([points, channels]),
  };
  return { inputs, all: { ...inputs, gradOut: random.uniform([boxes, ...options.outSize, channels]) } };
}

async function expectBoth(device, boxes, points, channels, outSize, maxPointsPerVoxel, columns?) {
  for (const [mode, convention] of [
    ['max', 'mmcv'],
    ['avg', 'openpcdet'],
  ]) {
    const options = { outSize, maxPointsPerVoxel, mode, convention };
    const { inputs, all } = scene(boxes, points, channels, options, columns);
    await expectReference(device, roiawarePool3d, inputs, options, mode === 'max' ? 0 : 1e-6);
    await expectReference(device, roiawarePool3dBackward, all, options, 1e-6);
  }
}

it.each(['max', 'avg'])('has the gradient of its forward for %s', (mode) => {
  const options = { outSize: [2, 1, 2], maxPointsPerVoxel: 4, mode, convention: 'mmcv' };
  const pooled = (inputs) => roiawarePool3d(inputs, { ...options, want: ['pooled'] }).pooled;
  return expectGradients(pooled, roiawarePool3dBackward, scene(3, 40, 2, options).all, options);
});

onEachGpu((device) => {
  // Past a word of boxes, a batch of members, a stretch of the mask and a round of the scan; and empty axes.
  it.each([
    [33, 257, 4, [2, 3, 2], 128, 4],
    [2, 66_000, 1, [3, 2, 1], Infinity, 3],
    [1, 3000, 3, [13, 13, 13], 3, 5],
    [2, 50, 0, [2, 2, 2], 128, 3],
    [2, 0, 4, [2, 2, 2], 128, 3],
    [0, 50, 4, [2, 2, 2], 128, 3],
  ])('matches the reference with %i boxes, %i points, %i channels, grid %j and %d slots', (...sizes) =>
    expectBoth(device(), ...sizes),
  );
});

describe('at the binding limit', () => {
  const device = useDevice(() => crampedDevice(16_384));
  it('works through the boxes in groups', () => expectBoth(device(), 13, 1024, 4, [4, 4, 4], 128, 4));
});

onEachDevice((device) => {
  const options = { outSize: [2, 2, 2], convention: 'mmcv' };

  it('computes only the wanted results', async () => {
    for (const want of [['pooled'], ['counts'], ['argmax']]) {
      const results = await expectReference(device(), roiawarePool3d, scene(2, 90, 8, options).inputs, {
        ...options,
        outSize: 2,
        want,
      });
      expect(Object.keys(results)).toEqual(want);
    }
  });

  it("takes the forward's argmax, and checks its range", async () => {
    const { inputs, all } = scene(3, 90, 4, options);
    const { argmax } = await run(device(), roiawarePool3d, inputs, options);
    const backward = (given) => run(device(), roiawarePool3dBackward, given, options);
    assertClose(await backward({ ...all, argmax }), await backward(all), 0);
    argmax.data[5] = 90;
    await expectFailure(() => backward({ ...all, argmax }), 'index', /argmax\[0, 0, 0, 1, 1\].*-1 to 89/);
  });

  it('names what is wrong', async () => {
    const { inputs, all } = scene(2, 6, 2, options);
    const call = (changes, changedOptions?) => () =>
      run(device(), roiawarePool3d, { ...inputs, ...changes }, { ...options, ...changedOptions });
    await expectFailure(call({}, { convention: undefined }), 'option', /convention .* missing/);
    for (const outSize of [0, [2, 2], [2, 2, 1.5]])
      await expectFailure(call({}, { outSize }), 'option', /outSize/);
    await expectFailure(call({}, { maxPointsPerVoxel: 0 }), 'option', /maxPointsPerVoxel/);
    await expectFailure(call({}, { mode: 'avg', want: ['argmax'] }), 'option', /want/);
    await expectFailure(call({ points: inputs.features }), 'shape', /points .* 3 columns, but has 2/);
    await expectFailure(call({ features: inputs.rois }), 'shape', /features .* P = 6 as in points/);
    await expectFailure(call({}, { outSize: 2000 }), 'limit', /roiawarePool3d: .*bytes/);
    await expectFailure(
      () => run(device(), roiawarePool3dBackward, all, { ...options, outSize: 3 }),
      'shape',
      /gradOut/,
    );
  });
});
