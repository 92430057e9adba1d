import type { Plan, Tensor } from '@ops/core';
import type { PlanKind } from '@ops/core/kernel';
import type { Coupling } from '../coupling/gpu.js';

export interface BlockEOptions {
  /** Patch k is slot `k % patchesPerFrame` of frame `floor(k / patchesPerFrame)`. */
  patchesPerFrame: number;
  /** The frames from `t0` up to, but not including, `t1` are free and own six rows each. */
  t0: number;
  t1: number;
}

/** A call that takes a plan accepts these again, if they are equal. */
export const PLAN_OPTIONS = ['patchesPerFrame', 't0', 't1'];

/** Up to so many free frames, the poses' matrix is treated as dense. */
export const FEW_FRAMES = 32;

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
   * For each slot of each block, ~ its first edge, or 0. Where edges repeat, [E] more follow from `firstRepeat` on: ~ the
   * next edge of the same block and slot, or 0.
   */
  links: Tensor<'int32'>;
  firstRepeat: number | undefined;
}

/** What either way of finding the blocks gives. */
export interface Found extends Omit<Tables, 'firstRepeat'> {
  blocks: Tensor<'int32'>;
  patches: Tensor<'int32'>;
  endFrame: number;
  /** Whether two edges have the same patch and target. */
  repeats: boolean;
}

export interface Structure extends Pattern {
  options: BlockEOptions;
  edgeCount: number;
  /** One past the last frame of any edge. */
  endFrame: number;
  /** On the CPU: a copy of kk. */
  edgePatches?: Tensor<'int32'>;
  /** On the GPU, when there are edges. */
  tables?: Tables;
  /** On the GPU, when there are edges and more than a few free frames. */
  coupling?: Coupling;
  /** Of a guess, which holds only if their first two are 0. Its blocks and patches have spare room, filled with -1. */
  doubts?: Tensor<'int32'>;
}

export const BLOCK_E: PlanKind<Structure> = { madeBy: 'planBlockE' };
