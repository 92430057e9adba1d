import type { Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import {
  boxesWithin,
  HOLDS_SOURCES,
  PROBE_BUFFERS,
  PROBE_SOURCES,
  prepareBoxes,
  READ_BOX_SOURCES,
} from '../geometry/gpu.js';
import type { Scene } from '../geometry/scene.js';
import allSource from './all.wgsl';
import firstSource from './first.wgsl';
import firstOfFewSource from './first-of-few.wgsl';
import paramsSource from './params.wgsl';

const firstKernel = {
  name: 'first-box',
  source: [firstSource, paramsSource, ...PROBE_SOURCES],
  params: { firstBox: 'u32', boxes: 'u32', allBoxes: 'u32', points: 'u32', pointStride: 'u32', zero: 'u32' },
  buffers: { ...PROBE_BUFFERS, out: 'write' },
} as const satisfies Kernel;

const allKernel = {
  ...firstKernel,
  name: 'all-boxes',
  source: [allSource, paramsSource, ...PROBE_SOURCES],
} as const satisfies Kernel;

const firstOfFewKernel = {
  name: 'first-of-few-boxes',
  source: [firstOfFewSource, paramsSource, ...READ_BOX_SOURCES, ...HOLDS_SOURCES],
  params: firstKernel.params,
  buffers: { rois: 'read', points: 'read', pointBatch: 'read', out: 'write', roiBatch: 'read' },
} as const satisfies Kernel;

const FEW_BOXES = 256;
/** About as long on a large GPU as the dispatch that it saves. */
const FEW_TESTS = 2 ** 23;

export function pointsInBoxesGpu(call: Call, scene: Scene, all: boolean, out: Tensor<'int32'>): void {
  const [allBoxes] = scene.boxes.shape;
  const [points, pointStride] = scene.points.shape;
  const { pointBatch } = scene;
  const defines = { MMCV: scene.convention === 'mmcv', BATCHED: pointBatch !== undefined };
  if (!all && allBoxes <= FEW_BOXES && allBoxes * points <= FEW_TESTS) {
    call.dispatch(firstOfFewKernel, {
      workgroups: Math.ceil(points / 256),
      buffers: { rois: scene.boxes, points: scene.points, pointBatch, out, roiBatch: scene.boxBatch },
      params: { firstBox: 0, boxes: allBoxes, allBoxes, points, pointStride, zero: 0 },
      defines,
    });
    return;
  }

  const step = boxesWithin(call.maxBytes);
  for (let firstBox = 0; firstBox < allBoxes; firstBox += step) {
    const boxes = Math.min(step, allBoxes - firstBox);
    const params = { firstBox, boxes, allBoxes, points, pointStride, zero: 0 };
    const bundles = prepareBoxes(call, scene, params);
    call.dispatch(all ? allKernel : firstKernel, {
      workgroups: Math.ceil((all ? points * boxes : points) / 256),
      buffers: { bundles, points: scene.points, pointBatch, out },
      params,
      defines,
    });
    bundles.dispose();
  }
}
