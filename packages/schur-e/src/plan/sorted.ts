import { type AsyncCall, exclusiveScan, type Kernel, segmentStarts, stableSort } from '@ops/core/kernel';
import { EDGE_BUFFERS, edgeFaults } from '../edges.js';
import edgesSource from '../edges.wgsl';
import { type DistinctPairs, distinctPairs, newPairs } from '../pairs/gpu.js';
import { sharedStruct } from '../struct.js';
import type { Ints } from '../tensors.js';
import { THREADS, workgroupsFor } from '../threads.js';
import dedupeSource from './dedupe.wgsl';
import expandSource from './expand.wgsl';
import { type Graph, locateEdges } from './links.js';
import { PARAMS } from './params.js';
import paramsSource from './params.wgsl';
import patchesSource from './patches.wgsl';
import presentSource from './present.wgsl';
import type { Discovered } from './structure.js';

const BOUNDS = /* @__PURE__ */ sharedStruct('Bounds', {
  count: 'atomic<u32>',
  /** The maximum of ~ii gives the minimum of ii, and can start from 0 like the others. */
  notFirstSource: 'atomic<u32>',
  lastSource: 'atomic<u32>',
  lastFrame: 'atomic<u32>',
});

const dedupeKernel = {
  name: 'dedupe-edges',
  source: [dedupeSource, BOUNDS.source, edgesSource, paramsSource],
  params: PARAMS,
  buffers: { ...EDGE_BUFFERS, table: 'write', representatives: 'write', bounds: 'write' },
  reportsFaults: true,
  constants: { THREADS },
} as const satisfies Kernel;

const expandKernel = {
  name: 'expand-blocks',
  source: [expandSource, edgesSource, paramsSource],
  params: PARAMS,
  buffers: { ...EDGE_BUFFERS, representatives: 'read', firsts: 'write', seconds: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

const presentKernel = {
  name: 'mark-patches',
  source: [presentSource, paramsSource],
  params: PARAMS,
  buffers: { kk: 'read', present: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

const patchesKernel = {
  name: 'write-patches',
  source: [patchesSource, paramsSource],
  params: PARAMS,
  buffers: { presentBefore: 'read', columnOf: 'write', patches: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

/** One edge for each distinct pair of frames, and the range of the frames. */
interface Representatives {
  representatives: Ints;
  count: number;
  firstFrame: number;
  sources: number;
  endFrame: number;
}

async function dedupeEdges(call: AsyncCall, { edges, params }: Graph): Promise<Representatives> {
  const table = call.zeros([Math.ceil(1.5 * params.edges)], 'int32');
  const [representatives, bounds] = [
    call.empty([params.edges], 'int32'),
    call.zeros([BOUNDS.words], 'int32'),
  ];
  call.dispatch(dedupeKernel, {
    workgroups: workgroupsFor(params.edges),
    buffers: { table, representatives, bounds, ...edges },
    params: { ...params, count: table.size },
    faults: edgeFaults(params),
  });
  table.dispose();
  const words = await call.read(bounds);
  // A device that ran nothing leaves zeros, whose complement is no frame.
  const firstFrame = Math.max(~words[BOUNDS.at.notFirstSource], 0);
  return {
    representatives,
    count: words[BOUNDS.at.count],
    firstFrame,
    sources: words[BOUNDS.at.lastSource] + 1 - firstFrame,
    endFrame: words[BOUNDS.at.lastFrame] + 1,
  };
}

function findBlocks(
  call: AsyncCall,
  { edges, params }: Graph,
  { representatives, count, endFrame }: Representatives,
): Promise<DistinctPairs> {
  const pairs = newPairs(call, 2 * count);
  call.dispatch(expandKernel, {
    workgroups: workgroupsFor(count),
    buffers: { representatives, ...edges, ...pairs },
    params: { ...params, count },
  });
  representatives.dispose();
  return distinctPairs(call, pairs, endFrame);
}

/** Marks the slots that edges name. A slot's column is the number of marks before it. */
async function findPatches(
  call: AsyncCall,
  graph: Graph,
  { firstFrame, sources }: Representatives,
): Promise<Pick<Discovered, 'patches' | 'columnOf'>> {
  const count = sources * graph.params.patchesPerFrame;
  const params = { ...graph.params, firstFrame, count };
  const columnOf = call.zeros([count], 'int32');
  call.dispatch(presentKernel, {
    workgroups: workgroupsFor(params.edges),
    buffers: { kk: graph.edges.kk, present: columnOf },
    params,
  });
  const presentBefore = exclusiveScan(call, columnOf);

  const [columns] = await call.read(presentBefore, { offset: count });
  const patches = call.empty([columns], 'int32');
  call.dispatch(patchesKernel, {
    workgroups: workgroupsFor(count),
    buffers: { presentBefore, columnOf, patches },
    params,
  });
  return { patches, columnOf };
}

/** Plans any graph. It sorts only one edge of each pair of frames, which is usually a small fraction of the edges. */
export async function findBySorting(call: AsyncCall, graph: Graph): Promise<Discovered> {
  const { patchesPerFrame, t0, freeFrames } = graph.params;
  const deduped = await dedupeEdges(call, graph);
  const { firstFrame, sources, endFrame } = deduped;
  // The blocks go first: they need both the sort and the scan, which a first call then compiles side by side.
  const [{ pairs: blocks, firsts, seconds }, columns] = await Promise.all([
    findBlocks(call, graph, deduped),
    findPatches(call, graph, deduped),
  ]);

  const byTarget = stableSort(call, seconds, endFrame);
  const found = {
    blocks,
    firstFrame,
    endFrame,
    sourceStarts: segmentStarts(call, firsts, sources, firstFrame),
    byTarget: byTarget.values,
    targetStarts: segmentStarts(call, byTarget.keys, freeFrames, t0),
    links: call.zeros([firsts.size * patchesPerFrame], 'int32'),
    ...columns,
  };
  const flag = call.zeros([1], 'int32');
  locateEdges(call, graph, found, flag);
  const [repeats] = await call.read(flag);
  return { repeats: repeats === 1, ...found };
}
