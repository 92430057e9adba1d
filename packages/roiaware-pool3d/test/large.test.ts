import {
  pointsInBoxes,
  roiawarePool3d,
  roiawarePool3dBackward,
  roiawarePool3dSparse,
} from '@ops/roiaware-pool3d';
import { assertClose, run } from '@ops/testing';
import { useDevice } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { denseShape, floats, scene, withGradient } from './scenes.js';

const gpu = useDevice({ limits: 'default' });
const cpu = useDevice({ backend: 'cpu' });

async function compare(operator, inputs, options, tolerance) {
  const results = await run(gpu(), operator, inputs, options);
  assertClose(results, await run(cpu(), operator, inputs, options), tolerance);
  return results;
}

const total = ({ data }) => data.reduce((a, b) => a + b);

it('pools a million points in one box with a 100³ grid', async () => {
  const inputs = { ...scene(0, 1_000_000, 1), rois: floats([[0, 0, 0, 6, 6, 4, 0.3]]) };
  const options = { convention: 'openpcdet', outSize: [100, 100, 100] };
  const { counts } = await compare(roiawarePool3dSparse, inputs, options, 0);
  expect(total(counts)).toBe(1_000_000);
});

it('pools 3 million points in a few boxes, and takes their gradient', async () => {
  const inputs = scene(3, 3_000_000, 1, { reach: 6 });
  const options = { convention: 'mmcv', outSize: [4, 5, 6], mode: 'avg', maxPointsPerVoxel: Infinity };
  const { counts } = await compare(roiawarePool3d, inputs, options, 1e-6);
  expect(Math.max(...counts.data)).toBeGreaterThan(128);
  await compare(roiawarePool3dBackward, withGradient(inputs, denseShape(inputs, options)), options, 1e-6);
});

it('takes 70,000 boxes over a small sweep', async () => {
  const inputs = scene(70_000, 500, 1, { reach: 200 });
  const options = { convention: 'mmcv', outSize: [2, 2, 2] };
  const { counts } = await compare(roiawarePool3d, inputs, options, 0);
  expect(counts.data.findLastIndex(Boolean)).toBeGreaterThan(8 * 65_535);
  await compare(pointsInBoxes, { boxes: inputs.rois, points: inputs.points }, { convention: 'mmcv' }, 0);
});
