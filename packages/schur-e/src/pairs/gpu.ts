import { type AsyncCall, exclusiveScan, type Kernel, stableSort } from '@ops/core/kernel';
import type { Ints } from '../tensors.js';
import { THREADS, workgroupsFor } from '../threads.js';
import compactSource from './compact.wgsl';
import gatherSource from './gather.wgsl';
import headsSource from './heads.wgsl';

const SORTED = { order: 'read', sortedFirsts: 'read', seconds: 'read' } as const;

const gatherKernel = {
  name: 'gather-firsts',
  source: [gatherSource],
  params: { count: 'u32' },
  buffers: { order: 'read', firsts: 'read', keys: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

const headsKernel = {
  name: 'pair-heads',
  source: [headsSource],
  params: { count: 'u32' },
  buffers: { ...SORTED, heads: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

const compactKernel = {
  name: 'compact-pairs',
  source: [compactSource],
  params: { count: 'u32' },
  buffers: {
    ...SORTED,
    headsBefore: 'read',
    positions: 'write',
    pairs: 'write',
    keptFirsts: 'write',
    keptSeconds: 'write',
  },
  constants: { THREADS },
} as const satisfies Kernel;

export interface Pairs {
  firsts: Ints;
  seconds: Ints;
}

export interface DistinctPairs extends Pairs {
  /** [n, 2]: `firsts` and `seconds`, interleaved. */
  pairs: Ints;
  /** The position of each given pair after a stable sort of them all. */
  positions: Ints;
  /** For each sorted position, and one past the last, the number of distinct pairs that begin before it. */
  headsBefore: Ints;
}

export const newPairs = (call: AsyncCall, count: number): Pairs => ({
  firsts: call.empty([count], 'int32'),
  seconds: call.empty([count], 'int32'),
});

/**
 * Sorts pairs of numbers below `end`, and removes duplicates. It waits once, for their count, and frees the given
 * pairs.
 */
export async function distinctPairs(
  call: AsyncCall,
  { firsts, seconds }: Pairs,
  end: number,
): Promise<DistinctPairs> {
  const count = firsts.size;
  const launch = { workgroups: workgroupsFor(count), params: { count } };
  const { keys: scratch, values: bySecond } = stableSort(call, seconds, end);
  call.dispatch(gatherKernel, { buffers: { order: bySecond, firsts, keys: scratch }, ...launch });
  const { keys: sortedFirsts, values: order } = stableSort(call, scratch, end, bySecond);
  const sorted = { order, sortedFirsts, seconds };
  call.dispatch(headsKernel, { buffers: { heads: scratch, ...sorted }, ...launch });
  const headsBefore = exclusiveScan(call, scratch);

  const [distinct] = await call.read(headsBefore, { offset: count });
  const [kept, pairs, positions] = [newPairs(call, distinct), call.empty([distinct, 2], 'int32'), scratch];
  call.dispatch(compactKernel, {
    buffers: { headsBefore, positions, pairs, keptFirsts: kept.firsts, keptSeconds: kept.seconds, ...sorted },
    ...launch,
  });
  for (const tensor of [firsts, seconds, bySecond, sortedFirsts, order]) tensor.dispose();
  return { pairs, positions, headsBefore, ...kept };
}
