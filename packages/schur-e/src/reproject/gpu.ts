import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { INTRINSICS_FAULT } from '../cameras.js';
import { EDGE_BUFFERS, edgeFaults } from '../edges.js';
import edgesSource from '../edges.wgsl';
import intrinsicsSource from '../intrinsics.wgsl';
import poseSource from '../pose.wgsl';
import { THREADS, workgroupsFor } from '../threads.js';
import reprojectSource from './reproject.wgsl';
import type { Reprojection } from './types.js';

const reprojectKernel = {
  name: 'reproject',
  source: [reprojectSource, edgesSource, intrinsicsSource, poseSource],
  params: { edges: 'u32', patchesPerFrame: 'u32', frames: 'u32', cells: 'u32' },
  buffers: { ...EDGE_BUFFERS, poses: 'read', patches: 'read', intrinsics: 'read', coords: 'write' },
  reportsFaults: true,
  constants: { THREADS },
} as const satisfies Kernel;

export function reprojectGpu(
  call: Call,
  { rules, ...tensors }: Reprojection,
  coords: Tensor<FloatType>,
): void {
  const [edges, , side] = coords.shape;
  const cells = side * side;
  call.dispatch(reprojectKernel, {
    workgroups: workgroupsFor(edges),
    buffers: { coords, ...tensors },
    params: { edges, ...rules, cells },
    faults: [...edgeFaults(rules), INTRINSICS_FAULT],
  });
}
