import type { Device } from '@ops/core';
import { type Homogenized, type HomogenizeOptions, homogenize } from '@ops/fe-conv';
import type { Cell } from './types.js';

export async function solve(
  device: Device,
  cell: Cell,
  voxelSize: HomogenizeOptions['voxelSize'],
  onProgress: HomogenizeOptions['onProgress'],
): Promise<Homogenized> {
  const voxels = device.tensor(cell.voxels, cell.size);
  // With a modulus of 100, the 6×6 stiffness comes in percent of the solid's.
  const solution = await homogenize(
    { voxels },
    { youngsModulus: 100, poissonRatio: 0.3, voxelSize, onProgress },
  );
  voxels.dispose();
  return solution;
}
