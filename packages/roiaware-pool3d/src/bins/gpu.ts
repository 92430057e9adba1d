import type { Tensor } from '@ops/core';
import { type Call, type Kernel, workgroupScanSource } from '@ops/core/kernel';
import boxSource from '../geometry/box.wgsl';
import divideSource from '../geometry/divide.wgsl';
import { PARAMS, type Scene } from '../geometry/gpu.js';
import sceneSource from '../geometry/scene.wgsl';
import binSource from './bin.wgsl';

const binKernel = {
  name: 'bin-points',
  source: [binSource, sceneSource, boxSource, divideSource, workgroupScanSource],
  params: PARAMS,
  buffers: { boxes: 'read', points: 'read', masks: 'read', cursors: 'write', ends: 'write', lists: 'write' },
} as const satisfies Kernel;

/** For each box, the kept points by voxel and then by index, and where in that list each voxel ends. */
export interface Bins {
  lists: Tensor<'int32'>;
  ends: Tensor<'int32'>;
}

export function binPointsGpu(call: Call, { params, defines, buffers }: Scene): Bins {
  const cursors = call.empty([params.boxes, params.voxels], 'int32');
  const ends = call.empty([params.boxes, params.voxels], 'int32');
  const lists = call.empty([params.boxes, params.listLength], 'int32');
  call.dispatch(binKernel, {
    workgroups: params.boxes,
    buffers: { ...buffers, cursors, ends, lists },
    params,
    defines,
  });
  cursors.dispose();
  return { lists, ends };
}
