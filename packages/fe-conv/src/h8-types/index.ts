import type { Tensor } from '@ops/core';
import { operate, type Signature } from '@ops/core/kernel';
import { type BoundaryOptions, checkBoundary } from '../grid.js';
import { typesCpu } from './cpu.js';
import { typesGpu } from './gpu.js';

export interface H8TypesInputs {
  /** [B, X, Y, Z]: solid where not 0. */
  voxels: Tensor<'int32'>;
}

const SIGNATURE: Signature = { name: 'h8Types', inputs: ['voxels'], options: ['boundary'] };

/**
 * Returns [B, 1, nodes]: bit e of a node's type says whether the voxel at corner e of the eight round it is solid. An
 * open grid has one more node than voxels along each axis.
 */
export function h8Types(inputs: H8TypesInputs, options?: BoundaryOptions): Tensor<'int32'> {
  return operate(SIGNATURE, inputs, options, (call) => {
    const voxels = call.inputs.int('voxels', ['B', 'X', 'Y', 'Z']);
    const boundary = checkBoundary(call);
    const [batch, ...size] = voxels.shape;
    const nodes = size.map((length) => (boundary === 'open' ? length + 1 : length));
    const types = call.empty([batch, 1, ...nodes], 'int32');
    (call.device.backend === 'cpu' ? typesCpu : typesGpu)(call, voxels, boundary, types);
    return types;
  });
}
