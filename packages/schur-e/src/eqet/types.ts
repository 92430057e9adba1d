import type { FloatType, Tensor } from '@ops/core';

/** The 6 × 6 blocks of a matrix that its pattern fills, in both triangles. */
export interface SparseBlocks<D extends FloatType = FloatType> {
  /** [n, 2]: each block's row and column, as frames less `t0`, sorted. */
  blocks: Tensor<'int32'>;
  /** [n, 6, 6] */
  values: Tensor<D>;
}
