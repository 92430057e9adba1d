import type { Plan, Tensor } from '@ops/core';
import type { Fault, PlanKind } from '@ops/core/kernel';

/** Edge e says that patch `kk[e]`, of frame `ii[e]`, is seen in frame `jj[e]`. Each is [E], in any order. */
export interface Edges {
  ii: Tensor<'int32'>;
  jj: Tensor<'int32'>;
  kk: Tensor<'int32'>;
}

export interface BlockEOptions {
  /** Patch k is slot `k % patchesPerFrame` of frame `floor(k / patchesPerFrame)`. */
  patchesPerFrame: number;
  /** The frames from `t0` up to, but not including, `t1` are free and own six rows each. */
  t0: number;
  t1: number;
}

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

/** Look-up tables for the kernels. They cover the source frames from `firstFrame` to the last one. */
export interface Tables {
  firstFrame: number;
  /** [frames · patchesPerFrame]: each slot's column of E, or -1 if it is in no edge. */
  columnOf: Tensor<'int32'>;
  /** [frames + 1]: where each source frame's blocks begin. */
  sourceStarts: Tensor<'int32'>;
  /** [blocks]: the blocks by target frame, and then by source. */
  byTarget: Tensor<'int32'>;
  /** [t1 - t0 + 1]: where each free frame's blocks begin in `byTarget`. */
  targetStarts: Tensor<'int32'>;
}

export interface Structure extends Pattern {
  options: BlockEOptions;
  /** On the GPU, when there are edges. */
  tables?: Tables;
}

export const BLOCK_E: PlanKind<Structure> = { madeBy: 'planBlockE' };

/** What can be wrong with an edge, in the order of the checks. */
export function edgeFaults(patchesPerFrame: number): Fault[] {
  const negative = (name: string): Fault => ({
    code: 'index',
    describe: (edge) => `${name}[${edge}] is negative, in edge ${edge}`,
  });
  const foreign: Fault = {
    code: 'index',
    describe: (edge) =>
      `in edge ${edge}, patch kk[${edge}] is not of frame ii[${edge}]: floor(kk / ${patchesPerFrame}) must equal ii`,
  };
  return [negative('ii'), negative('jj'), negative('kk'), foreign];
}
