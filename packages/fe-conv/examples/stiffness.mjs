// Finds the stiffness of aluminium with a square channel along z through each cell.
import { createDevice } from '@ops/core';
import { engineeringConstants, homogenize } from '@ops/fe-conv';

const side = 12;
// Voxels are indexed [x, y, z], with z running fastest. The channel takes a quarter of the volume.
const solid = Int32Array.from({ length: side ** 3 }, (_, voxel) => {
  const [x, y] = [Math.floor(voxel / side ** 2), Math.floor(voxel / side) % side];
  return x < side / 2 && y < side / 2 ? 0 : 1;
});

const device = await createDevice({ backend: 'fastest' });
const voxels = device.tensor(solid, [side, side, side]);
const { stiffness, converged } = await homogenize({ voxels }, { youngsModulus: 70, poissonRatio: 0.33 });
device.dispose();

const [across, , along] = engineeringConstants(stiffness).youngsModulus;
console.log(
  `converged: ${converged}; ${along.toFixed(1)} GPa along the channels, ${across.toFixed(1)} across`,
);
// Prints: converged: true; 52.5 GPa along the channels, 39.6 across
