import type { Tensor } from '../../api.js';
import type { Call } from '../call.js';
import { sortCpu } from './cpu.js';
import { sortGpu } from './gpu.js';

export interface Sorted {
  keys: Tensor<'int32'>;
  values: Tensor<'int32'>;
}

/**
 * Sorts keys from 0 to `keyCount - 1`, keeping equal keys in their order. `values` travel with their keys; by
 * default they are the keys' positions. A key out of range lands somewhere, and nothing is lost.
 */
export function stableSort(
  call: Call,
  keys: Tensor<'int32'>,
  keyCount: number,
  values?: Tensor<'int32'>,
): Sorted {
  if (values && values.size !== keys.size) {
    call.fail('shape', `a sort has ${keys.size} keys, but ${values.size} values`);
  }
  const bits = 32 - Math.clz32(Math.max(1, keyCount - 1));
  return (call.device.backend === 'cpu' ? sortCpu : sortGpu)(call, keys, bits, values);
}
