import type { Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { boxesWithin, PROBE_BUFFERS, PROBE_SOURCES, prepareBoxes } from '../geometry/gpu.js';
import type { Scene } from '../geometry/scene.js';
import allSource from './all.wgsl';
import firstSource from './first.wgsl';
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

export function pointsInBoxesGpu(call: Call, scene: Scene, all: boolean, out: Tensor<'int32'>): void {
  const [allBoxes] = scene.boxes.shape;
  const [points, pointStride] = scene.points.shape;
  const step = boxesWithin(call.maxBytes);
  // Without boxes, one turn still writes the -1s.
  for (let firstBox = 0; firstBox < Math.max(allBoxes, 1); firstBox += step) {
    const boxes = Math.min(step, allBoxes - firstBox);
    const params = { firstBox, boxes, allBoxes, points, pointStride, zero: 0 };
    const bundles = prepareBoxes(call, scene, params);
    call.dispatch(all ? allKernel : firstKernel, {
      workgroups: Math.ceil((all ? points * boxes : points) / 256),
      buffers: { bundles, points: scene.points, pointBatch: scene.pointBatch, out },
      params,
      defines: { MMCV: scene.convention === 'mmcv', BATCHED: scene.pointBatch !== undefined },
    });
    bundles.dispose();
  }
}
