import type { Plan, Tensor } from '@ops/core';
import type { PlanKind } from '@ops/core/kernel';

export interface BlockEOptions {
  /** Patch k is slot `k % patchesPerFrame` of frame `floor(k / patchesPerFrame)`. */
  patchesPerFrame: number;
  /** The frames from `t0` up to, but not including, `t1` are free and own six rows each. */
  t0: number;
  t1: number;
}

/** A call that takes a plan accepts these again, if they are equal. */
export const PLAN_OPTIONS = ['patchesPerFrame', 't0', 't1'];

/** This value, -1 in an int32 tensor, pads a speculative plan's blocks and patches to their capacity. */
export const UNUSED = 0xffffffff;

export interface Pattern {
  /** [blocks, 2]: the distinct pairs among all (ii, jj) and (ii, ii), sorted. */
  readonly blocks: Tensor<'int32'>;
  /** [2, E]: each edge's block (ii, jj), then its block (ii, ii). */
  readonly edgeBlocks: Tensor<'int32'>;
  /** [M]: the distinct kk, ascending. These are the columns of E. */
  readonly patches: Tensor<'int32'>;
}

/** The sparsity of E. */
export interface BlockEPlan extends Plan, Pattern, Readonly<BlockEOptions> {}

/** Look-up tables for the kernels. They cover the source frames from `firstFrame` on, at least to the last one. */
export interface Tables {
  firstFrame: number;
  /** [frames · patchesPerFrame]: each slot's column of E, or -1 if it is in no edge. */
  columnOf: Tensor<'int32'>;
  /** [frames + 1]: where each source frame's blocks begin. */
  sourceStarts: Tensor<'int32'>;
  /** The blocks by target frame, and then by source. */
  byTarget: Tensor<'int32'>;
  /** [t1 - t0 + 1]: where each free frame's blocks begin in `byTarget`. */
  targetStarts: Tensor<'int32'>;
  /**
   * For each block slot, the bitwise complement of its first edge, or 0. If edges repeat, E more entries follow from
   * `firstRepeat` on. Each is the complement of the next edge with the same block slot, or 0.
   */
  links: Tensor<'int32'>;
  firstRepeat: number | undefined;
}

/** The result of planning, whether in a window or by sorting. */
export interface Discovered extends Omit<Tables, 'firstRepeat'> {
  blocks: Tensor<'int32'>;
  patches: Tensor<'int32'>;
  endFrame: number;
  /** Whether two edges have the same patch and target. */
  repeats: boolean;
}

/** The pattern of E Q Eᵀ: which free frames see a common source. Frames count from t0. */
export interface Coupling {
  /** Each row is a `Tile`: the block pairs that one workgroup multiplies. */
  tiles: Tensor<'int32'>;
  /** Each term's position, once the terms are sorted by their pair of frames and then by source. */
  positions: Tensor<'int32'>;
  /** [n, 2]: the pairs of frames in the upper triangle, sorted. */
  upperPairs: Tensor<'int32'>;
  /** [n + 1]: the position of each upper pair's first term, and then the count of terms, all plus one. */
  termStarts: Tensor<'int32'>;
  /** The pairs of frames in both triangles, sorted. */
  pairs: Tensor<'int32'>;
  /** Where each row begins in `pairs`. */
  rowStarts: Tensor<'int32'>;
}

export interface Structure extends Pattern {
  options: BlockEOptions;
  edgeCount: number;
  /** One past the last frame of any edge. */
  endFrame: number;
  /** A copy of kk. Only the CPU backend has it. */
  edgePatches?: Tensor<'int32'>;
  /** Only the GPU backend has these, and only if there are edges. */
  tables?: Tables;
  /** Only the GPU backend has this, and only if there are edges and more than `MAX_DENSE_FRAMES` free frames. */
  coupling?: Coupling;
  /**
   * The `Counts` of a speculative plan, which is valid only if no edge repeats or leaves the window. Its blocks and
   * patches are padded with `UNUSED`.
   */
  speculation?: Tensor<'int32'>;
}

export const BLOCK_E: PlanKind<Structure> = { madeBy: 'planBlockE' };
