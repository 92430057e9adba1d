import type { Tensor } from '../../api.js';
import type { FloatType } from '../../dtype.js';
import type { Call } from '../call.js';
import type { Kernel } from '../kernel.js';
import { searchSource } from '../search/index.js';
import { vectorDefines } from '../vectors.js';
import startsSource from './starts.wgsl';
import sumSource from './sum.wgsl';
import type { Rows } from './types.js';

const STARTS_THREADS = 256;
const SUM_THREADS = 128;
/** One thread adds up this many terms. */
const CHUNK = 32;

const startsKernel = {
  name: 'segment-starts',
  source: [startsSource, /* @__PURE__ */ searchSource('below')],
  params: { keyCount: 'u32', startCount: 'u32', first: 'i32' },
  constants: { THREADS: STARTS_THREADS },
  buffers: { keys: 'read', starts: 'write' },
} as const satisfies Kernel;

const sumKernel = {
  name: 'segmented-sum',
  source: [sumSource],
  params: { terms: 'u32', columns: 'u32', segments: 'u32' },
  constants: { THREADS: SUM_THREADS, CHUNK },
  buffers: {
    values: 'read',
    keys: 'read',
    order: 'read',
    sums: 'write',
    carryValues: 'write',
    carryKeys: 'write',
  },
} as const satisfies Kernel;

export function startsGpu(call: Call, keys: Tensor<'int32'>, first: number, starts: Tensor<'int32'>): void {
  call.dispatch(startsKernel, {
    workgroups: Math.ceil(starts.size / STARTS_THREADS),
    buffers: { keys, starts },
    params: { keyCount: keys.size, startCount: starts.size, first },
  });
}

/** Each level finishes the segments that lie inside a chunk, and leaves two rows per chunk to the next. */
export function sumGpu(call: Call, { values, keys, order }: Rows<FloatType>, sums: Tensor<FloatType>): void {
  const [segments] = sums.shape;
  const width = sums.size / segments;
  const vectors = vectorDefines(width);
  const columns = width / vectors.WIDTH;
  const chunks = Math.ceil(keys.size / CHUNK);
  const carry =
    chunks > 1
      ? { values: call.empty([2 * chunks, width], values.dtype), keys: call.empty([2 * chunks], 'int32') }
      : undefined;
  call.dispatch(sumKernel, {
    workgroups: Math.ceil((chunks * columns) / SUM_THREADS),
    buffers: { values, keys, order, sums, carryValues: carry?.values, carryKeys: carry?.keys },
    params: { terms: keys.size, columns, segments },
    defines: { HAS_ORDER: order !== undefined, ...vectors },
  });
  if (!carry) return;
  sumGpu(call, carry, sums);
  carry.values.dispose();
  carry.keys.dispose();
}
