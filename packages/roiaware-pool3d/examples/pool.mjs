// Pools LiDAR points into the voxels of a box that comes from a KITTI label.
import { createDevice } from '@ops/core';
import { readKittiBoxes, roiawarePool3dSparse } from '@ops/roiaware-pool3d';

// A car 10 m ahead, 4 m long, that points away from the scanner.
const labels = 'Car 0 0 0 0 0 50 50 1.5 1.6 4 0 1.7 10 -1.5708';
const calibration = 'R0_rect: 1 0 0 0 1 0 0 0 1\nTr_velo_to_cam: 0 -1 0 0 0 0 -1 0 1 0 0 0';
const boxes = readKittiBoxes(labels, calibration, { convention: 'mmcv' });

const device = await createDevice({ backend: 'fastest' });
const rois = device.tensor(boxes.data, boxes.shape);
// Two returns from its rear half, one from its front half, and one from the road beyond it.
const points = device.tensor([8.5, 0, -1, 9, 0.5, -1, 11, 0, -1, 20, 0, -1.7], [4, 3]);
const features = device.tensor([30, 70, 50, 10], [4, 1]);

const voxels = await roiawarePool3dSparse(
  { rois, points, features },
  { convention: 'mmcv', outSize: [2, 1, 1], mode: 'max' },
);
const [counts, brightest] = [await voxels.counts.read(), await voxels.pooled.read()];
device.dispose();

console.log(`${boxes.classes[0]}: ${counts.join(' and ')} points, the brightest ${brightest.join(' and ')}`);
// Prints: Car: 2 and 1 points, the brightest 70 and 50
