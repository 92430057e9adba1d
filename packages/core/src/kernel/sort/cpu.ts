import type { Tensor } from '../../api.js';
import type { Call } from '../call.js';
import type { Sorted } from './types.js';

const DIGIT_BITS = 11;

/** A counting sort per digit, least significant first. */
export function sortCpu(
  call: Call,
  unsorted: Tensor<'int32'>,
  bits: number,
  carried?: Tensor<'int32'>,
): Sorted {
  const keys = call.array(unsorted);
  let order = keys.map((_, position) => position);
  for (let shift = 0; shift < bits; shift += DIGIT_BITS) {
    const radix = 2 ** Math.min(DIGIT_BITS, bits - shift);
    const digitAt = (position: number): number => (keys[position] >>> shift) & (radix - 1);
    const next = new Int32Array(radix + 1);
    for (const position of order) next[digitAt(position) + 1]++;
    for (let digit = 0; digit < radix; digit++) next[digit + 1] += next[digit];
    const reordered = new Int32Array(order.length);
    for (const position of order) reordered[next[digitAt(position)]++] = position;
    order = reordered;
  }

  const values = carried && call.array(carried);
  const sorted = { keys: call.empty([keys.length], 'int32'), values: call.empty([keys.length], 'int32') };
  call.array(sorted.keys).set(order.map((position) => keys[position]));
  call.array(sorted.values).set(values ? order.map((position) => values[position]) : order);
  return sorted;
}
