import type { Tensor } from '@ops/core';
import { type Call, segmentStarts, stableSort } from '@ops/core/kernel';

export interface Grouped {
  /** Positions in the keys, by key and then ascending. */
  order: Tensor<'int32'>;
  /** Where each key's end in `order`. */
  ends: Tensor<'int32'>;
}

export function groupBy(call: Call, keys: Tensor<'int32'>, keyCount: number): Grouped {
  if (keyCount === 0) return { order: keys, ends: call.empty([0], 'int32') };
  const sorted = stableSort(call, keys, keyCount);
  // One key's end where those of the next begin.
  const ends = segmentStarts(call, sorted.keys, keyCount - 1, 1);
  sorted.keys.dispose();
  return { order: sorted.values, ends };
}
