import type { Tensor } from '../../api.js';
import type { Call } from '../call.js';
import { segmentStarts } from '../segments/index.js';
import { sortCpu } from './cpu.js';
import { MAX_DIGIT_BITS, sortGpu } from './gpu.js';
import type { Grouped, Sorted } from './types.js';

const bitsOf = (keyCount: number): number => 32 - Math.clz32(Math.max(1, keyCount - 1));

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
  return (call.device.backend === 'cpu' ? sortCpu : sortGpu)(call, keys, bitsOf(keyCount), values);
}

/** Lists the positions of each key from 0 to `keyCount - 1`. */
export function groupByKey(call: Call, keys: Tensor<'int32'>, keyCount: number): Grouped {
  const bits = bitsOf(keyCount);
  const inOnePass = call.device.backend === 'webgpu' && bits <= MAX_DIGIT_BITS && keys.size > 0;
  let ends = inOnePass || keyCount === 0 ? call.empty([keyCount], 'int32') : undefined;
  const sorted = inOnePass ? sortGpu(call, keys, bits, undefined, ends) : stableSort(call, keys, keyCount);
  // A key's positions end where those of the next key begin.
  ends ??= segmentStarts(call, sorted.keys, keyCount - 1, 1);
  sorted.keys.dispose();
  return { order: sorted.values, ends };
}
