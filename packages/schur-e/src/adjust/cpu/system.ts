import type { Call } from '@ops/core/kernel';
import { coupledBlocks, type UpperBlocks } from '../../coupling/cpu.js';
import { type Source, sourcesOf } from '../../matrix/cpu.js';
import type { Structure } from '../../plan/structure.js';

/** What the iterations move. It has the precision of the tensors. */
export interface State {
  poses: Float32Array | Float64Array;
  patches: Float32Array | Float64Array;
}

/** Where a patch's planes begin among its 3 × 3 × 3 numbers, and the middle cell of a plane. */
export const PATCH = { size: 27, x: 0, y: 9, depth: 18, middle: 4 };

/** The normal equations [B E; Eᵀ C] (dx, dz) = (g, u), of the free poses and the depths. C is diagonal. */
export interface System {
  sources: Source[];
  B: UpperBlocks;
  /** [blocks, patchesPerFrame, 6] */
  E: Float64Array;
  C: Float64Array;
  g: Float64Array;
  u: Float64Array;
}

export function createSystem(call: Call, structure: Structure): System {
  const { patchesPerFrame, t0, t1 } = structure.options;
  const zeros = (...shape: number[]): Float64Array => call.array(call.zeros(shape, 'float64'));
  const sources = sourcesOf(call, structure);
  return {
    sources,
    // With room for the Schur complement, which takes its place.
    B: coupledBlocks(call, sources, t1 - t0),
    E: zeros(structure.blocks.shape[0], patchesPerFrame, 6),
    C: zeros(structure.patches.size),
    g: zeros(t1 - t0, 6),
    u: zeros(structure.patches.size),
  };
}
