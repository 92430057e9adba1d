import type { Tensor } from '@ops/core';
import { type AsyncCall, exclusiveScan, type Kernel, segmentStarts, stableSort } from '@ops/core/kernel';
import blocksSource from './blocks.wgsl';
import headsSource from './heads.wgsl';
import pairsSource from './pairs.wgsl';
import patchesSource from './patches.wgsl';
import presentSource from './present.wgsl';
import sourcesSource from './sources.wgsl';
import { type BlockEOptions, type Edges, edgeFaults, type Structure } from './structure.js';

const pairsKernel = {
  name: 'edge-pairs',
  source: [pairsSource],
  params: { edges: 'u32', patchesPerFrame: 'u32' },
  buffers: { ii: 'read', jj: 'read', kk: 'read', targets: 'write', edgePatches: 'write', bounds: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

const sourcesKernel = {
  name: 'pair-sources',
  source: [sourcesSource],
  params: { edges: 'u32', patchesPerFrame: 'u32' },
  buffers: { order: 'read', edgePatches: 'read', sources: 'write' },
} as const satisfies Kernel;

const headsKernel = {
  name: 'block-heads',
  source: [headsSource],
  params: { pairs: 'u32' },
  buffers: { order: 'read', sources: 'read', targets: 'read', heads: 'write' },
} as const satisfies Kernel;

const blocksKernel = {
  name: 'write-blocks',
  source: [blocksSource],
  params: { pairs: 'u32' },
  buffers: {
    order: 'read',
    sources: 'read',
    targets: 'read',
    headsBefore: 'read',
    edgeBlocks: 'write',
    blocks: 'write',
    blockSources: 'write',
    blockTargets: 'write',
  },
} as const satisfies Kernel;

const presentKernel = {
  name: 'mark-patches',
  source: [presentSource],
  params: { edges: 'u32', firstPatch: 'u32' },
  buffers: { edgePatches: 'read', present: 'write' },
} as const satisfies Kernel;

const patchesKernel = {
  name: 'write-patches',
  source: [patchesSource],
  params: { slots: 'u32', firstPatch: 'u32' },
  buffers: { presentBefore: 'read', columnOf: 'write', patches: 'write' },
} as const satisfies Kernel;

type Indices = Tensor<'int32'>;

const groupsFor = (threads: number): number => Math.ceil(threads / 256);

/** What the rest of the plan is made from. Pair e is edge e's (ii, jj), and pair E + e its (ii, ii). */
interface Snapshot {
  edgePatches: Indices;
  targets: Indices;
  firstFrame: number;
  /** One past the last source frame, and past the last frame of all. */
  endSource: number;
  endFrame: number;
}

/** Two waits: one for the range of the frames, which sizes the sorts, and one for the counts. */
export async function planGpu(call: AsyncCall, edges: Edges, options: BlockEOptions): Promise<Structure> {
  const edgeBlocks = call.empty([2, edges.ii.size], 'int32');
  if (edges.ii.size === 0) {
    return { options, edgeBlocks, blocks: call.empty([0, 2], 'int32'), patches: call.empty([0], 'int32') };
  }
  const { patchesPerFrame, t0, t1 } = options;
  const snapshot = await takeSnapshot(call, edges, patchesPerFrame);
  const { firstFrame, endSource, endFrame } = snapshot;
  const [{ blocks, blockSources, blockTargets }, { patches, columnOf }] = await Promise.all([
    findBlocks(call, snapshot, patchesPerFrame, edgeBlocks),
    findPatches(call, snapshot, patchesPerFrame),
  ]);

  const byTarget = stableSort(call, blockTargets, endFrame);
  const tables = {
    firstFrame,
    columnOf,
    sourceStarts: segmentStarts(call, blockSources, endSource - firstFrame, firstFrame),
    byTarget: byTarget.values,
    targetStarts: segmentStarts(call, byTarget.keys, t1 - t0, t0),
  };
  return { options, blocks, edgeBlocks, patches, tables };
}

/** Checks and copies the edges before the first wait, after which the caller may overwrite them. */
async function takeSnapshot(call: AsyncCall, edges: Edges, patchesPerFrame: number): Promise<Snapshot> {
  const count = edges.ii.size;
  const targets = call.empty([2 * count], 'int32');
  const edgePatches = call.empty([count], 'int32');
  const bounds = call.zeros([3], 'int32');
  call.dispatch(pairsKernel, {
    workgroups: groupsFor(count),
    buffers: { ...edges, targets, edgePatches, bounds },
    params: { edges: count, patchesPerFrame },
    faults: edgeFaults(patchesPerFrame),
  });
  const [notFirstSource, lastSource, lastFrame] = await call.read(bounds);
  return {
    edgePatches,
    targets,
    firstFrame: ~notFirstSource,
    endSource: lastSource + 1,
    endFrame: lastFrame + 1,
  };
}

/** Sorts the pairs by target and then by source; each run of equal pairs is one block. */
async function findBlocks(
  call: AsyncCall,
  { edgePatches, targets, endSource, endFrame }: Snapshot,
  patchesPerFrame: number,
  edgeBlocks: Indices,
): Promise<Record<'blocks' | 'blockSources' | 'blockTargets', Indices>> {
  const pairs = targets.size;
  const workgroups = groupsFor(pairs);
  const byTarget = stableSort(call, targets, endFrame);
  // The sorted targets are not needed, so their tensor takes the next keys.
  call.dispatch(sourcesKernel, {
    workgroups,
    buffers: { order: byTarget.values, edgePatches, sources: byTarget.keys },
    params: { edges: edgePatches.size, patchesPerFrame },
  });
  const { keys: sources, values: order } = stableSort(call, byTarget.keys, endSource, byTarget.values);
  const heads = byTarget.keys;
  byTarget.values.dispose();
  call.dispatch(headsKernel, { workgroups, buffers: { order, sources, targets, heads }, params: { pairs } });
  const headsBefore = exclusiveScan(call, heads);

  const [count] = await call.read(headsBefore, { offset: pairs });
  const found = {
    blocks: call.empty([count, 2], 'int32'),
    blockSources: call.empty([count], 'int32'),
    blockTargets: call.empty([count], 'int32'),
  };
  call.dispatch(blocksKernel, {
    workgroups,
    buffers: { order, sources, targets, headsBefore, edgeBlocks, ...found },
    params: { pairs },
  });
  return found;
}

/** Marks the slots that edges name; a slot's column is the number of marks before it. */
async function findPatches(
  call: AsyncCall,
  { edgePatches, firstFrame, endSource }: Snapshot,
  patchesPerFrame: number,
): Promise<Record<'patches' | 'columnOf', Indices>> {
  const firstPatch = firstFrame * patchesPerFrame;
  const slots = (endSource - firstFrame) * patchesPerFrame;
  const columnOf = call.zeros([slots], 'int32');
  call.dispatch(presentKernel, {
    workgroups: groupsFor(edgePatches.size),
    buffers: { edgePatches, present: columnOf },
    params: { edges: edgePatches.size, firstPatch },
  });
  const presentBefore = exclusiveScan(call, columnOf);

  const [count] = await call.read(presentBefore, { offset: slots });
  const patches = call.empty([count], 'int32');
  call.dispatch(patchesKernel, {
    workgroups: groupsFor(slots),
    buffers: { presentBefore, columnOf, patches },
    params: { slots, firstPatch },
  });
  return { patches, columnOf };
}
