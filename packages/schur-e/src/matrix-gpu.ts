import type { Matrix } from './matrix.js';
import type { Tables } from './plan/structure.js';

/** The `Params` of matrix.wgsl. */
export const PARAMS = {
  patchesPerFrame: 'u32',
  t0: 'u32',
  freeFrames: 'u32',
  firstFrame: 'u32',
  blockCount: 'u32',
  columns: 'u32',
} as const;

export function paramsOf(
  { options, blocks, columns }: Matrix,
  { firstFrame }: Tables,
): Record<keyof typeof PARAMS, number> {
  const { patchesPerFrame, t0, t1 } = options;
  return { patchesPerFrame, t0, freeFrames: t1 - t0, firstFrame, blockCount: blocks.shape[0], columns };
}
