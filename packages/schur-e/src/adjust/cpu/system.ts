import type { Call } from '@ops/core/kernel';
import { float64Zeros, int32Zeros } from '../../arrays.js';
import { allFreeFrames, coupledBlocks } from '../../coupling/cpu.js';
import type { UpperBlocks } from '../../coupling/upper-blocks.js';
import { type Layout, layoutOf } from '../../matrix/cpu.js';
import type { Structure } from '../../plan/structure.js';

/** The unknowns that the iterations update, in the precision of the tensors. */
export interface State {
  poses: Float32Array | Float64Array;
  patches: Float32Array | Float64Array;
}

/** Where a patch's planes begin among its 3 × 3 × 3 numbers, and the middle cell of a plane. */
export const PATCH = { size: 27, x: 0, y: 9, depth: 18, middle: 4 };

/** The normal equations [B E; Eᵀ C] (dx, dz) = (g, u), of the free poses and the depths. C is diagonal. */
export interface System {
  layout: Layout;
  /** Each patch's column of E. */
  columnOf: Int32Array;
  B: UpperBlocks;
  /** [blocks, patchesPerFrame, 6] */
  E: Float64Array;
  C: Float64Array;
  g: Float64Array;
  u: Float64Array;
}

export function createSystem(call: Call, structure: Structure, patchCount: number): System {
  const layout = layoutOf(call, structure);
  const { patches, patchesPerFrame, t0, t1 } = layout;
  const columnOf = int32Zeros(call, patchCount);
  patches.forEach((patch, column) => {
    columnOf[patch] = column;
  });
  return {
    layout,
    columnOf,
    // B has the pattern of the Schur complement, which overwrites it.
    B: coupledBlocks(call, layout, allFreeFrames),
    E: float64Zeros(call, structure.blocks.shape[0], patchesPerFrame, 6),
    C: float64Zeros(call, patches.length),
    g: float64Zeros(call, t1 - t0, 6),
    u: float64Zeros(call, patches.length),
  };
}
