import type { Tensor } from '../../api.js';

export interface Sorted {
  keys: Tensor<'int32'>;
  values: Tensor<'int32'>;
}

export interface Grouped {
  /** Positions in the keys, by key and then ascending. */
  order: Tensor<'int32'>;
  /** Where each key's positions end in `order`. */
  ends: Tensor<'int32'>;
}
