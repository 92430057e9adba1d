import { roiawarePool3d, roiawarePool3dBackward } from '@ops/roiaware-pool3d';
import { assertClose, download, run, upload } from '@ops/testing';
import { expectFailure, onEachGpu, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { denseShape, ints, scene, withGradient } from './scenes.js';

function sceneFor(boxes, points, channels, options) {
  const inputs = scene(boxes, points, channels);
  return { inputs, all: withGradient(inputs, denseShape(inputs, options)) };
}

const cpu = useDevice({ backend: 'cpu' });

onEachGpu((device) => {
  it('takes float16 features where the device has it, and refuses them elsewhere', async () => {
    if (!device().features.float16) {
      await expectFailure(() => device().zeros([1], 'float16'), 'dtype', /on this device.*'float16'/);
      return;
    }
    for (const [mode, channels] of [
      ['max', 8],
      ['max', 3],
      ['avg', 4],
      ['avg', 1],
    ]) {
      const options = { outSize: [3, 1, 3], convention: 'mmcv', mode };
      const { features, gradOut, ...geometry } = sceneFor(5, 701, channels, options).all;
      features.data.set([Number.NaN, -Infinity, 6e-8, -0]);
      const halves = upload(device(), { features, gradOut }, 'float16');
      const inputs = { ...upload(device(), geometry), features: halves.features };
      const results = {
        ...roiawarePool3d(inputs, options),
        ...roiawarePool3dBackward({ ...inputs, ...halves }, options),
      };
      expect([results.pooled.dtype, results.gradFeatures.dtype]).toEqual(['float16', 'float16']);
      const rounded = await download(halves);
      const reference = {
        ...(await run(cpu(), roiawarePool3d, { ...geometry, features: rounded.features }, options)),
        ...(await run(cpu(), roiawarePool3dBackward, { ...geometry, ...rounded }, options)),
      };
      assertClose(await download(results), reference, 1e-3);
      const halfRois = device().zeros([5, 7], 'float16');
      await expectFailure(
        () => roiawarePool3d({ ...inputs, rois: halfRois }, options),
        'dtype',
        /rois must be float32/,
      );
    }
  });
});

describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %j', (deviceOptions) => {
  const device = useDevice(deviceOptions);
  const options = { outSize: [2, 2, 2], convention: 'mmcv' };

  it("takes the forward's argmax, and checks its range", async () => {
    const { inputs, all } = sceneFor(3, 90, 4, options);
    const { argmax } = await run(device(), roiawarePool3d, inputs, options);
    const backward = (given) => run(device(), roiawarePool3dBackward, given, options);
    assertClose(await backward({ ...all, argmax }), await backward(all), 0);
    argmax.data[95] = -2;
    await expectFailure(() => backward({ ...all, argmax }), 'index', /argmax\[2, 1, 1, 1, 3\].*-1 to 89/);
    argmax.data.set([90, 2 ** 31 - 1], 5);
    await expectFailure(() => backward({ ...all, argmax }), 'index', /argmax\[0, 0, 0, 1, 1\].*-1 to 89/);
  });

  it('lets a box see only the points of its own sweep', async () => {
    const { inputs, all } = sceneFor(70, 300, 4, options);
    // 3 and 131 share a bin.
    const sweeps = [3, 131, -1];
    const roiBatch = ints(Array.from({ length: 70 }, (_, box) => sweeps[box % 3]));
    const pointBatch = ints(Array.from({ length: 300 }, (_, point) => sweeps[Math.floor(point / 100)]));
    // The same as lifting each sweep and its boxes clear of the others.
    const lifted = (rows, batch) => {
      const data = Float64Array.from(rows.data);
      batch.data.forEach((sweep, row) => {
        data[row * rows.shape[1] + 2] += 64 * sweep;
      });
      return { ...rows, data };
    };
    const apart = { rois: lifted(inputs.rois, roiBatch), points: lifted(inputs.points, pointBatch) };
    for (const [operator, given] of [
      [roiawarePool3d, inputs],
      [roiawarePool3dBackward, all],
    ]) {
      const batched = await run(device(), operator, { ...given, roiBatch, pointBatch }, options);
      assertClose(batched, await run(cpu(), operator, { ...given, ...apart }, options, 'float64'), 1e-6);
    }
    const pool = (batches) => () => run(device(), roiawarePool3d, { ...inputs, ...batches }, options);
    await expectFailure(pool({ roiBatch }), 'option', /pointBatch .* missing/);
    await expectFailure(pool({ roiBatch, pointBatch: roiBatch }), 'shape', /pointBatch .* P = 300/);
  });

  it('names what is wrong', async () => {
    const { inputs, all } = sceneFor(2, 6, 2, options);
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
