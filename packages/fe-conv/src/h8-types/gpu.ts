import type { Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import type { Boundary } from '../grid.js';
import gridSource from '../grid.wgsl';
import typesSource from './types.wgsl';

const THREADS = 256;

const typesKernel = {
  name: 'h8-types',
  source: [typesSource, gridSource],
  constants: { THREADS },
  params: { sizeX: 'u32', sizeY: 'u32', sizeZ: 'u32', allNodes: 'u32' },
  buffers: { voxels: 'read', types: 'write' },
} as const satisfies Kernel;

/** The last three axes of both tensors are the grid. */
export function typesGpu(
  call: Call,
  voxels: Tensor<'int32'>,
  boundary: Boundary,
  types: Tensor<'int32'>,
): void {
  const [sizeX, sizeY, sizeZ] = voxels.shape.slice(-3);
  call.dispatch(typesKernel, {
    workgroups: Math.ceil(types.size / THREADS),
    buffers: { voxels, types },
    params: { sizeX, sizeY, sizeZ, allNodes: types.size },
    defines: { OPEN: boundary === 'open' },
  });
}
