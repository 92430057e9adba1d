import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Kernel, vectorDefines } from '@ops/core/kernel';
import { binPointsGpu } from '../bins/gpu.js';
import listsSource from '../bins/lists.wgsl';
import boxSource from '../geometry/box.wgsl';
import divideSource from '../geometry/divide.wgsl';
import { BOX_FLOATS, findMembers, PARAMS, type Scene } from '../geometry/gpu.js';
import sceneSource from '../geometry/scene.wgsl';
import backwardSource from './backward.wgsl';
import type { Pool, PoolResults } from './index.js';
import poolSource from './pool.wgsl';

const poolKernel = {
  name: 'pool',
  source: [poolSource, listsSource, boxSource, divideSource],
  params: PARAMS,
  buffers: {
    ends: 'read',
    lists: 'read',
    features: 'read',
    pooled: 'write',
    argmax: 'write',
    counts: 'write',
  },
} as const satisfies Kernel;

const backwardKernel = {
  name: 'pool-backward',
  source: [backwardSource, listsSource, sceneSource, boxSource, divideSource],
  params: PARAMS,
  buffers: {
    boxes: 'read',
    points: 'read',
    masks: 'read',
    ends: 'read',
    lists: 'read',
    argmax: 'read',
    gradOut: 'read',
    gradFeatures: 'write',
  },
} as const satisfies Kernel;

const SCRATCH_BYTES = 128 * 2 ** 20;

/**
 * Visits the boxes in groups. How many points a box holds is known only on the GPU, so each gets room for the
 * most it could keep; the size of a group is what bounds the scratch memory.
 */
function eachGroup(call: Call, args: Pool, binned: boolean, visit: (scene: Scene) => void): void {
  const [allBoxes] = args.rois.shape;
  const [points, pointStride] = args.points.shape;
  const [, channels] = args.features.shape;
  const [sizeX, sizeY, sizeZ] = args.outSize;
  const voxels = sizeX * sizeY * sizeZ;
  const words = Math.ceil(points / 32);
  const listLength = Math.min(points, voxels * args.cap);
  const columns = channels / vectorDefines(channels).WIDTH;
  const sizes = {
    points,
    pointStride,
    words,
    sizeX,
    sizeY,
    sizeZ,
    voxels,
    cap: args.cap,
    listLength,
    columns,
    zero: 0,
  };

  const boxBytes = 4 * (BOX_FLOATS + words + (binned ? 2 * voxels + listLength : 0));
  const mostBoxes = Math.max(1, Math.floor(Math.min(SCRATCH_BYTES, call.maxBytes) / boxBytes));
  const groupBoxes = Math.ceil(allBoxes / Math.ceil(allBoxes / mostBoxes));
  for (let firstBox = 0; firstBox < allBoxes; firstBox += groupBoxes) {
    const scene = findMembers(call, args, {
      ...sizes,
      firstBox,
      boxes: Math.min(groupBoxes, allBoxes - firstBox),
    });
    visit(scene);
    scene.buffers.boxes.dispose();
    scene.buffers.masks.dispose();
  }
}

function poolGroup(
  call: Call,
  args: Pool,
  scene: Scene,
  { pooled, argmax, counts }: Partial<PoolResults>,
): void {
  const { ends, lists } = binPointsGpu(call, scene);
  // Counts alone still need one thread per voxel.
  const params = { ...scene.params, columns: pooled?.size || argmax?.size ? scene.params.columns : 1 };
  call.dispatch(poolKernel, {
    workgroups: Math.ceil((params.boxes * params.voxels * params.columns) / 256),
    buffers: { ends, lists, features: args.features, pooled, argmax, counts },
    params,
    defines: {
      ...scene.defines,
      ...vectorDefines(args.features.shape[1]),
      MAX: args.mode === 'max',
      WANT_POOLED: Boolean(pooled?.size),
      WANT_ARGMAX: Boolean(argmax?.size),
      WANT_COUNTS: counts !== undefined,
    },
  });
  ends.dispose();
  lists.dispose();
}

export function poolGpu(call: Call, args: Pool, results: Partial<PoolResults>): void {
  eachGroup(call, args, true, (scene) => poolGroup(call, args, scene, results));
}

export function poolBackwardGpu(
  call: Call,
  args: Pool,
  gradOut: Tensor<FloatType>,
  saved: Tensor<'int32'> | undefined,
): Tensor<FloatType> {
  const { features, mode } = args;
  if (gradOut.size === 0 || features.size === 0) return call.zeros(features.shape, features.dtype);
  const gradFeatures = call.empty(features.shape, features.dtype);
  const argmax = saved ?? (mode === 'max' ? call.empty(gradOut.shape, 'int32') : undefined);

  eachGroup(call, args, saved === undefined, (scene) => {
    if (argmax && !saved) poolGroup(call, args, scene, { argmax });
    const bins = mode === 'avg' ? binPointsGpu(call, scene) : undefined;
    call.dispatch(backwardKernel, {
      workgroups: Math.ceil((scene.params.points * scene.params.columns) / 256),
      buffers: { ...scene.buffers, ends: bins?.ends, lists: bins?.lists, argmax, gradOut, gradFeatures },
      params: scene.params,
      defines: { ...scene.defines, ...vectorDefines(features.shape[1]), MAX: mode === 'max' },
    });
    bins?.ends.dispose();
    bins?.lists.dispose();
  });
  return gradFeatures;
}
