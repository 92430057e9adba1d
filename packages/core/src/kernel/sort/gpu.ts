import type { Tensor } from '../../api.js';
import type { Call } from '../call.js';
import type { Kernel } from '../kernel.js';
import { exclusiveScan, workgroupScanSource } from '../scan/index.js';
import countSource from './count.wgsl';
import digitsSource from './digits.wgsl';
import scatterSource from './scatter.wgsl';
import type { Sorted } from './types.js';

/** One workgroup takes this many keys. */
const TILE = 2048;

const PARAMS = {
  count: 'u32',
  tiles: 'u32',
  shift: 'u32',
  radix: 'u32',
  endCount: 'u32',
  hasValues: 'u32',
  scanned: 'u32',
} as const;

const countKernel = {
  name: 'sort-count',
  source: [countSource, digitsSource],
  params: PARAMS,
  constants: { TILE },
  buffers: { keys: 'read', counts: 'write' },
} as const satisfies Kernel;

const scatterKernel = {
  name: 'sort-scatter',
  source: [scatterSource, digitsSource, workgroupScanSource],
  params: PARAMS,
  constants: { TILE },
  buffers: {
    keys: 'read',
    values: 'read',
    starts: 'read',
    sortedKeys: 'write',
    sortedValues: 'write',
    ends: 'write',
  },
} as const satisfies Kernel;

export const MAX_DIGIT_BITS = 8;
/** Up to here, each tile adds up the others' counts sooner than a scan could be dispatched. */
const FEW_TILES = 64;

/**
 * A radix sort, least significant digit first: count each tile's digits, scan the counts, scatter. Keys of a single
 * digit can have their `ends` written on the way.
 */
export function sortGpu(
  call: Call,
  unsorted: Tensor<'int32'>,
  bits: number,
  carried?: Tensor<'int32'>,
  ends?: Tensor<'int32'>,
): Sorted {
  const count = unsorted.size;
  const tiles = Math.ceil(count / TILE);
  const digitBits = Math.ceil(bits / Math.ceil(bits / MAX_DIGIT_BITS));

  const pass = (keys: Tensor<'int32'>, values: Tensor<'int32'> | undefined, shift: number): Sorted => {
    const params = {
      count,
      tiles,
      shift,
      radix: 2 ** Math.min(digitBits, bits - shift),
      endCount: ends?.size ?? 0,
      hasValues: Number(values !== undefined),
      scanned: Number(tiles > FEW_TILES),
    };
    const counts = call.empty([params.radix, tiles], 'int32');
    call.dispatch(countKernel, { workgroups: tiles, buffers: { keys, counts }, params });
    const starts = params.scanned ? exclusiveScan(call, counts) : counts;
    const sorted = { keys: call.empty([count], 'int32'), values: call.empty([count], 'int32') };
    call.dispatch(scatterKernel, {
      workgroups: tiles,
      buffers: { keys, values, starts, sortedKeys: sorted.keys, sortedValues: sorted.values, ends },
      params,
    });
    counts.dispose();
    starts.dispose();
    return sorted;
  };

  let sorted = pass(unsorted, carried, 0);
  for (let shift = digitBits; shift < bits; shift += digitBits) {
    const { keys, values } = sorted;
    sorted = pass(keys, values, shift);
    keys.dispose();
    values.dispose();
  }
  return sorted;
}
