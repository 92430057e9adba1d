import type { Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import boxSource from './box.wgsl';
import bundleSource from './bundle.wgsl';
import divideSource from './divide.wgsl';
import holdsSource from './holds.wgsl';
import lookUpSource from './look-up.wgsl';
import prepareSource from './prepare.wgsl';
import probeSource from './probe.wgsl';
import readBoxSource from './read-box.wgsl';
import type { Scene } from './scene.js';
import sinCosSource from './sin-cos.wgsl';
import voxelSource from './voxel.wgsl';

export const HOLDS_SOURCES = [holdsSource, boxSource] as const;
export const READ_BOX_SOURCES = [readBoxSource, sinCosSource] as const;
export const LOOK_UP_SOURCES = [lookUpSource, bundleSource, ...HOLDS_SOURCES] as const;
export const VOXEL_SOURCES = [voxelSource, divideSource] as const;
export const PROBE_SOURCES = [probeSource, ...LOOK_UP_SOURCES] as const;
export const PROBE_BUFFERS = { bundles: 'read', points: 'read', pointBatch: 'read' } as const;

const prepareKernel = {
  name: 'prepare-boxes',
  source: [prepareSource, ...READ_BOX_SOURCES, bundleSource, boxSource],
  params: { firstBox: 'u32', boxes: 'u32', countVectors: 'u32', maskVectors: 'u32' },
  buffers: { rois: 'read', roiBatch: 'read', bundles: 'write', counts: 'write', masks: 'write' },
} as const satisfies Kernel;

export const BOXES_PER_BUNDLE = 32;
/** As in bundle.wgsl: the boxes, the ground, the batches with the struct's padding, and the strips. */
const BUNDLE_WORDS = BOXES_PER_BUNDLE * 12 + 4 + 4 + 3 * 128;
/** As in prepare.wgsl: four for each thread. */
const BLANK_VECTORS_PER_GROUP = 4 * 256;

export interface BoxRange {
  firstBox: number;
  boxes: number;
}

/** The most boxes whose bundles fit in `bytes`. */
export function boxesWithin(bytes: number): number {
  return BOXES_PER_BUNDLE * Math.floor(bytes / (4 * BUNDLE_WORDS));
}

/** The first words of a tensor. They are cleared in whole fours. */
export interface Blank {
  tensor: Tensor;
  words: number;
}

/** The bundles of a range of boxes. The same dispatch clears a plan's counts and masks. */
export function prepareBoxes(
  call: Call,
  scene: Scene,
  { firstBox, boxes }: BoxRange,
  counts?: Blank,
  masks?: Blank,
): Tensor<'int32'> {
  const count = Math.ceil(boxes / BOXES_PER_BUNDLE);
  const bundles = call.empty([count, BUNDLE_WORDS], 'int32');
  const countVectors = Math.ceil((counts?.words ?? 0) / 4);
  const maskVectors = Math.ceil((masks?.words ?? 0) / 4);
  call.dispatch(prepareKernel, {
    workgroups: count + Math.ceil(Math.max(countVectors, maskVectors) / BLANK_VECTORS_PER_GROUP),
    buffers: {
      rois: scene.boxes,
      roiBatch: scene.boxBatch,
      bundles,
      counts: counts?.tensor,
      masks: masks?.tensor,
    },
    params: { firstBox, boxes, countVectors, maskVectors },
    defines: { BATCHED: scene.boxBatch !== undefined },
  });
  return bundles;
}
