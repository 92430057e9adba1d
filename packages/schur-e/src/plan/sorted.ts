import { type AsyncCall, exclusiveScan, segmentStarts, stableSort } from '@ops/core/kernel';
import { edgeFaults } from '../edges.js';
import { type DistinctPairs, distinctPairs, groupsFor, type Ints, newPairs } from '../pairs/index.js';
import expandSource from './expand.wgsl';
import { edgeKernel, type Found, planKernel } from './kernels.js';
import { type Graph, locateEdges } from './links.js';
import patchesSource from './patches.wgsl';
import presentSource from './present.wgsl';
import sampleSource from './sample.wgsl';

const sampleKernel = {
  .../* @__PURE__ */ edgeKernel('sample-edges', [sampleSource], {
    table: 'write',
    samples: 'write',
    bounds: 'write',
  }),
  reportsFaults: true,
};
const expandKernel = /* @__PURE__ */ edgeKernel('expand-samples', [expandSource], {
  samples: 'read',
  firsts: 'write',
  seconds: 'write',
});
const presentKernel = /* @__PURE__ */ planKernel('mark-patches', [presentSource], {
  kk: 'read',
  present: 'write',
});
const patchesKernel = /* @__PURE__ */ planKernel('write-patches', [patchesSource], {
  presentBefore: 'read',
  columnOf: 'write',
  patches: 'write',
});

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
    workgroups: groupsFor(params.edges),
    buffers: { ...edges, table, samples, bounds },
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
    workgroups: groupsFor(count),
    buffers: { ...edges, samples, ...pairs },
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
    workgroups: groupsFor(params.edges),
    buffers: { kk: graph.edges.kk, present: columnOf },
    params,
  });
  const presentBefore = exclusiveScan(call, columnOf);

  const [columns] = await call.read(presentBefore, { offset: count });
  const patches = call.empty([columns], 'int32');
  call.dispatch(patchesKernel, {
    workgroups: groupsFor(count),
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
  const [columns, { pairs: blocks, firsts, seconds }] = await Promise.all([
    findPatches(call, graph, sample),
    findBlocks(call, graph, sample),
  ]);

  const byTarget = stableSort(call, seconds, endFrame);
  const found = {
    ...columns,
    blocks,
    firstFrame,
    endFrame,
    sourceStarts: segmentStarts(call, firsts, sources, firstFrame),
    byTarget: byTarget.values,
    targetStarts: segmentStarts(call, byTarget.keys, freeFrames, t0),
    links: call.zeros([firsts.size * patchesPerFrame], 'int32'),
  };
  const flag = call.zeros([1], 'int32');
  locateEdges(call, graph, found, flag);
  const [repeats] = await call.read(flag);
  return { ...found, repeats: repeats === 1 };
}
