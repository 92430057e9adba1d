import type { Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import boxSource from './box.wgsl';
import bundleSource from './bundle.wgsl';
import divideSource from './divide.wgsl';
import holdsSource from './holds.wgsl';
import prepareSource from './prepare.wgsl';
import probeSource from './probe.wgsl';
import readBoxSource from './read-box.wgsl';
import type { Scene } from './scene.js';
import searchSource from './search.wgsl';
import sinCosSource from './sin-cos.wgsl';
import voxelSource from './voxel.wgsl';

export const HOLDS_SOURCES = [holdsSource, boxSource] as const;
export const READ_BOX_SOURCES = [readBoxSource, sinCosSource] as const;
export const SEARCH_SOURCES = [searchSource, bundleSource, ...HOLDS_SOURCES] as const;
export const VOXEL_SOURCES = [voxelSource, divideSource] as const;
export const PROBE_SOURCES = [probeSource, ...SEARCH_SOURCES] as const;
export const PROBE_BUFFERS = { bundles: 'read', points: 'read', pointBatch: 'read' } as const;

const prepareKernel = {
  name: 'prepare-boxes',
  source: [prepareSource, ...READ_BOX_SOURCES, bundleSource, boxSource],
  params: { firstBox: 'u32', boxes: 'u32', blankVectors: 'u32' },
  buffers: { rois: 'read', roiBatch: 'read', bundles: 'write', blank: 'write' },
} as const satisfies Kernel;

const BOXES_PER_BUNDLE = 32;
/** As in bundle.wgsl: the boxes, the ground and the strips. */
const BUNDLE_WORDS = BOXES_PER_BUNDLE * 12 + 4 + 3 * 128;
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

/** The bundles of a range of boxes. The same dispatch can clear the first words of a tensor, in whole fours. */
export function prepareBoxes(
  call: Call,
  scene: Scene,
  { firstBox, boxes }: BoxRange,
  blank?: { tensor: Tensor; words: number },
): Tensor<'int32'> {
  const count = Math.ceil(boxes / BOXES_PER_BUNDLE);
  const bundles = call.empty([count, BUNDLE_WORDS], 'int32');
  const blankVectors = Math.ceil((blank?.words ?? 0) / 4);
  call.dispatch(prepareKernel, {
    workgroups: count + Math.ceil(blankVectors / BLANK_VECTORS_PER_GROUP),
    buffers: { rois: scene.boxes, roiBatch: scene.boxBatch, bundles, blank: blank?.tensor },
    params: { firstBox, boxes, blankVectors },
    defines: { BATCHED: scene.boxBatch !== undefined },
  });
  return bundles;
}
