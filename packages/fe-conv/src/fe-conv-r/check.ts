import type { ComputeType, StorageType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';

export interface FeConvRInputs<D extends StorageType = StorageType> {
  /** [B, C, X, Y, Z]: a field on the nodes. */
  u: Tensor<D>;
  /** [B, 1, X, Y, Z]: each node's row of `filters`. */
  types: Tensor<'int32'>;
  /** [T, C] */
  filters: Tensor<ComputeType<D>>;
}

export function checkInputs<D extends StorageType>(call: Call<FeConvRInputs<D>>): FeConvRInputs<D> {
  return {
    u: call.inputs.floatOrHalf('u', ['B', 'C', 'X', 'Y', 'Z']),
    types: call.inputs.int('types', ['B', 1, 'X', 'Y', 'Z']),
    filters: call.inputs.float('filters', ['T', 'C']),
  };
}
