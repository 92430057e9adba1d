import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import boxSource from './box.wgsl';
import type { Convention } from './convention.js';
import divideSource from './divide.wgsl';
import membershipSource from './membership.wgsl';
import prepareSource from './prepare.wgsl';
import sceneSource from './scene.wgsl';
import sinCosSource from './sin-cos.wgsl';

/** The `Params` of box.wgsl. */
export const PARAMS = {
  firstBox: 'u32',
  boxes: 'u32',
  points: 'u32',
  pointStride: 'u32',
  words: 'u32',
  sizeX: 'u32',
  sizeY: 'u32',
  sizeZ: 'u32',
  voxels: 'u32',
  cap: 'u32',
  listLength: 'u32',
  columns: 'u32',
  zero: 'u32',
} as const;

export type Params = Record<keyof typeof PARAMS, number>;

export const BOX_FLOATS = 12;

const prepareKernel = {
  name: 'prepare-boxes',
  source: [prepareSource, sinCosSource, boxSource, divideSource],
  params: PARAMS,
  buffers: { rois: 'read', boxes: 'write' },
} as const satisfies Kernel;

const membershipKernel = {
  name: 'membership',
  source: [membershipSource, sceneSource, boxSource, divideSource],
  params: PARAMS,
  buffers: { boxes: 'read', points: 'read', masks: 'write' },
} as const satisfies Kernel;

/** A group of boxes, ready for the kernels, with a bit for each point that each holds. */
export interface Scene {
  params: Params;
  defines: { MMCV: boolean };
  buffers: { boxes: Tensor<FloatType>; points: Tensor<FloatType>; masks: Tensor<'int32'> };
}

export function findMembers(
  call: Call,
  {
    rois,
    points,
    convention,
  }: { rois: Tensor<FloatType>; points: Tensor<FloatType>; convention: Convention },
  params: Params,
): Scene {
  const defines = { MMCV: convention === 'mmcv' };
  const boxes = call.empty([params.boxes, BOX_FLOATS], rois.dtype);
  call.dispatch(prepareKernel, {
    workgroups: Math.ceil(params.boxes / 64),
    buffers: { rois, boxes },
    params,
    defines,
  });
  const buffers = { boxes, points, masks: call.empty([params.boxes, params.words], 'int32') };
  const workgroups = Math.ceil(params.words / 8) * Math.ceil(params.boxes / 32);
  call.dispatch(membershipKernel, { workgroups, buffers, params, defines });
  return { params, defines, buffers };
}
