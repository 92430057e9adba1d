import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { type Boundary, CORNERS, countOf, eachGridPoint, indexAt } from '../grid.js';

/** The last three axes of both tensors are the grid. */
export function typesCpu(
  call: Call,
  cells: Tensor<'int32'>,
  boundary: Boundary,
  result: Tensor<'int32'>,
): void {
  const [voxels, types] = [call.array(cells), call.array(result)];
  const [size, nodes] = [cells.shape.slice(-3), result.shape.slice(-3)];
  for (let item = 0; item < types.length / countOf(nodes); item++) {
    const [firstVoxel, firstNode] = [item * countOf(size), item * countOf(nodes)];
    eachGridPoint(nodes, (node, x, y, z) => {
      types[firstNode + node] = CORNERS.reduce((type, [dx, dy, dz], corner) => {
        const voxel = indexAt(size, x + dx - 1, y + dy - 1, z + dz - 1, boundary);
        return voxel >= 0 && voxels[firstVoxel + voxel] !== 0 ? type | (1 << corner) : type;
      }, 0);
    });
  }
}
