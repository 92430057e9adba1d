import type { Device } from '@ops/core';
import { roiawarePool3dSparse } from '@ops/roiaware-pool3d';
import type { Sweep, Voxels } from './types.js';

export async function pool(
  device: Device,
  { sweep, columns, boxes }: Sweep,
  outSize: number,
): Promise<Voxels> {
  const rois = device.tensor(boxes.flat(), [boxes.length, 7]);
  const points = device.tensor(sweep, [sweep.length / columns, columns]);
  // The points are their own features, so each occupied voxel gets their mean position.
  const { coords, counts, pooled } = await roiawarePool3dSparse(
    { rois, points, features: points },
    { convention: 'mmcv', outSize, mode: 'avg', maxPointsPerVoxel: Infinity },
  );
  const voxels = { coords: await coords.read(), counts: await counts.read(), means: await pooled.read() };
  for (const tensor of [rois, points, coords, counts, pooled]) tensor.dispose();
  return voxels;
}
