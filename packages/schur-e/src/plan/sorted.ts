import { type AsyncCall, exclusiveScan, type Kernel, segmentStarts, stableSort } from '@ops/core/kernel';
import { EDGE_BUFFERS, edgeFaults } from '../edges.js';
import edgesSource from '../edges.wgsl';
import { type DistinctPairs, distinctPairs, newPairs } from '../pairs/gpu.js';
import type { Ints } from '../tensors.js';
import expandSource from './expand.wgsl';
import { type Graph, locateEdges } from './links.js';
import { PARAMS } from './params.js';
import paramsSource from './params.wgsl';
import patchesSource from './patches.wgsl';
import presentSource from './present.wgsl';
import sampleSource from './sample.wgsl';
import type { Found } from './structure.js';

const sampleKernel = {
  name: 'sample-edges',
  source: [sampleSource, edgesSource, paramsSource],
  params: PARAMS,
  buffers: { ...EDGE_BUFFERS, table: 'write', samples: 'write', bounds: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

const expandKernel = {
  name: 'expand-samples',
  source: [expandSource, edgesSource, paramsSource],
  params: PARAMS,
  buffers: { ...EDGE_BUFFERS, samples: 'read', firsts: 'write', seconds: 'write' },
} as const satisfies Kernel;

const presentKernel = {
  name: 'mark-patches',
  source: [presentSource, paramsSource],
  params: PARAMS,
  buffers: { kk: 'read', present: 'write' },
} as const satisfies Kernel;

const patchesKernel = {
  name: 'write-patches',
  source: [patchesSource, paramsSource],
  params: PARAMS,
  buffers: { presentBefore: 'read', columnOf: 'write', patches: 'write' },
} as const satisfies Kernel;

/** An edge for each pair of frames, and the range of the frames. */
interface Sample {
  samples: Ints;
  count: number;
  firstFrame: number;
  sources: number;
  endFrame: number;
}

async function sampleEdges(call: AsyncCall, { edges, params }: Graph): Promise<Sample> {
  const table = call.zeros([Math.ceil(1.5 * params.edges)], 'int32');
  const [samples, bounds] = [call.empty([params.edges], 'int32'), call.zeros([4], 'int32')];
  call.dispatch(sampleKernel, {
    workgroups: Math.ceil(params.edges / 256),
    buffers: { table, samples, bounds, ...edges },
    params: { ...params, count: table.size },
    faults: edgeFaults(params),
  });
  table.dispose();
  const [count, notFirstSource, lastSource, lastFrame] = await call.read(bounds);
  return {
    samples,
    count,
    firstFrame: ~notFirstSource,
    sources: lastSource + 1 - ~notFirstSource,
    endFrame: lastFrame + 1,
  };
}

function findBlocks(
  call: AsyncCall,
  { edges, params }: Graph,
  { samples, count, endFrame }: Sample,
): Promise<DistinctPairs> {
  const pairs = newPairs(call, 2 * count);
  call.dispatch(expandKernel, {
    workgroups: Math.ceil(count / 256),
    buffers: { samples, ...edges, ...pairs },
    params: { ...params, count },
  });
  samples.dispose();
  return distinctPairs(call, pairs, endFrame);
}

/** Marks the slots that edges name; a slot's column is the number of marks before it. */
async function findPatches(
  call: AsyncCall,
  graph: Graph,
  { firstFrame, sources }: Sample,
): Promise<Pick<Found, 'patches' | 'columnOf'>> {
  const count = sources * graph.params.patchesPerFrame;
  const params = { ...graph.params, firstFrame, count };
  const columnOf = call.zeros([count], 'int32');
  call.dispatch(presentKernel, {
    workgroups: Math.ceil(params.edges / 256),
    buffers: { kk: graph.edges.kk, present: columnOf },
    params,
  });
  const presentBefore = exclusiveScan(call, columnOf);

  const [columns] = await call.read(presentBefore, { offset: count });
  const patches = call.empty([columns], 'int32');
  call.dispatch(patchesKernel, {
    workgroups: Math.ceil(count / 256),
    buffers: { presentBefore, columnOf, patches },
    params,
  });
  return { patches, columnOf };
}

/** For any graph. Only one edge of each pair of frames is sorted, which as a rule is a small share. */
export async function findBySorting(call: AsyncCall, graph: Graph): Promise<Found> {
  const { patchesPerFrame, t0, freeFrames } = graph.params;
  const sample = await sampleEdges(call, graph);
  const { firstFrame, sources, endFrame } = sample;
  // The blocks go first: they need both the sort and the scan, which a first call then compiles side by side.
  const [{ pairs: blocks, firsts, seconds }, columns] = await Promise.all([
    findBlocks(call, graph, sample),
    findPatches(call, graph, sample),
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
