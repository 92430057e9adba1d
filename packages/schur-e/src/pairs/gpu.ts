import { type AsyncCall, exclusiveScan, type Kernel, stableSort } from '@ops/core/kernel';
import type { Ints } from '../tensors.js';
import headsSource from './heads.wgsl';
import keepSource from './keep.wgsl';
import pickSource from './pick.wgsl';

const SORTED = { order: 'read', sortedFirsts: 'read', seconds: 'read' } as const;

const pickKernel = {
  name: 'pick-firsts',
  source: [pickSource],
  params: { count: 'u32' },
  buffers: { order: 'read', firsts: 'read', keys: 'write' },
} as const satisfies Kernel;

const headsKernel = {
  name: 'pair-heads',
  source: [headsSource],
  params: { count: 'u32' },
  buffers: { ...SORTED, heads: 'write' },
} as const satisfies Kernel;

const keepKernel = {
  name: 'keep-pairs',
  source: [keepSource],
  params: { count: 'u32' },
  buffers: {
    ...SORTED,
    headsBefore: 'read',
    positions: 'write',
    pairs: 'write',
    keptFirsts: 'write',
    keptSeconds: 'write',
  },
} as const satisfies Kernel;

export interface Pairs {
  firsts: Ints;
  seconds: Ints;
}

export interface DistinctPairs extends Pairs {
  /** [n, 2]: the same, side by side. */
  pairs: Ints;
  /** Where each of the given pairs is, once all of them are sorted stably. */
  positions: Ints;
  /** At each such position, and one past the last: the distinct pairs that begin before it. */
  headsBefore: Ints;
}

export const newPairs = (call: AsyncCall, count: number): Pairs => ({
  firsts: call.empty([count], 'int32'),
  seconds: call.empty([count], 'int32'),
});

/** Sorts pairs of numbers below `end`, and keeps one of each kind. It waits once, for their count, and frees the given ones. */
export async function distinctPairs(
  call: AsyncCall,
  { firsts, seconds }: Pairs,
  end: number,
): Promise<DistinctPairs> {
  const count = firsts.size;
  const launch = { workgroups: Math.ceil(count / 256), params: { count } };
  const { keys: spare, values: bySecond } = stableSort(call, seconds, end);
  call.dispatch(pickKernel, { buffers: { order: bySecond, firsts, keys: spare }, ...launch });
  const { keys: sortedFirsts, values: order } = stableSort(call, spare, end, bySecond);
  const sorted = { order, sortedFirsts, seconds };
  call.dispatch(headsKernel, { buffers: { heads: spare, ...sorted }, ...launch });
  const headsBefore = exclusiveScan(call, spare);

  const [distinct] = await call.read(headsBefore, { offset: count });
  const [kept, pairs, positions] = [newPairs(call, distinct), call.empty([distinct, 2], 'int32'), spare];
  call.dispatch(keepKernel, {
    buffers: { headsBefore, positions, pairs, keptFirsts: kept.firsts, keptSeconds: kept.seconds, ...sorted },
    ...launch,
  });
  for (const tensor of [firsts, seconds, bySecond, sortedFirsts, order]) tensor.dispose();
  return { pairs, positions, headsBefore, ...kept };
}
