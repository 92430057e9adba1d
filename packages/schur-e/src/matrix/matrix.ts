import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { BLOCK_E, type BlockEPlan, type Structure } from '../plan/structure.js';

/** The block-sparse matrix E, of 6 (t1 - t0) rows and M columns. */
export interface BlockEInputs<D extends FloatType = FloatType> {
  plan: BlockEPlan;
  /** [blocks, patchesPerFrame, 6]: for block (i, j), frame j's six rows in the column of each patch of frame i. */
  values: Tensor<D>;
}

/** The checked matrix E, as both backends take it. */
export interface Matrix<D extends FloatType = FloatType> extends Structure {
  values: Tensor<D>;
  rows: number;
  columns: number;
}

export function checkMatrix<D extends FloatType>(call: Call<BlockEInputs<D>>): Matrix<D> {
  const structure = call.inputs.plan('plan', BLOCK_E);
  const { options, blocks, patches } = structure;
  call.options.agreeWith({ ...options });
  const values = call.inputs.float('values', [blocks.shape[0], options.patchesPerFrame, 6]);
  return { values, rows: 6 * (options.t1 - options.t0), columns: patches.size, ...structure };
}
