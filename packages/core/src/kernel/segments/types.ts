import type { Tensor } from '../../api.js';
import type { FloatType } from '../../dtype.js';

export interface Rows<D extends FloatType> {
  /** [rows, …]: the first axis is summed over. */
  values: Tensor<D>;
  /** The segment of each term, ascending. */
  keys: Tensor<'int32'>;
  /** The row of `values` that each term is. By default, term i is row i. */
  order?: Tensor<'int32'>;
}
