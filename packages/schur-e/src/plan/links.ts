import { type Call, type Kernel, searchSource, stableSort } from '@ops/core/kernel';
import { EDGE_BUFFERS, type Edges } from '../edges.js';
import edgesSource from '../edges.wgsl';
import type { Ints } from '../tensors.js';
import { THREADS, workgroupsFor } from '../threads.js';
import chainSource from './chain.wgsl';
import locateSource from './locate.wgsl';
import { PARAMS, type Params } from './params.js';
import paramsSource from './params.wgsl';
import type { Discovered, Tables } from './structure.js';

const locateKernel = {
  name: 'locate-edges',
  source: [locateSource, /* @__PURE__ */ searchSource('targetUpTo'), edgesSource, paramsSource],
  params: PARAMS,
  buffers: {
    ...EDGE_BUFFERS,
    blocks: 'read',
    sourceStarts: 'read',
    links: 'write',
    repeats: 'write',
    out: 'write',
  },
  constants: { THREADS },
} as const satisfies Kernel;

const chainKernel = {
  name: 'chain-edges',
  source: [chainSource, paramsSource],
  params: PARAMS,
  buffers: { blockSlots: 'read', order: 'read', links: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

/** The edges to plan for. `edgeBlocks` receives their blocks, unless it is empty. */
export interface Graph {
  edges: Edges;
  params: Params;
  edgeBlocks: Ints;
}

type Located = Pick<Discovered, 'firstFrame' | 'blocks' | 'sourceStarts' | 'links'>;

/** Fills `links`, which must start as zeros, and sets the first word of `repeats` if any edge is repeated. */
export function locateEdges(
  call: Call,
  { edges, params, edgeBlocks }: Graph,
  found: Located,
  repeats: Ints,
  blockSlots?: Ints,
): void {
  const { firstFrame, blocks, sourceStarts, links } = found;
  call.dispatch(locateKernel, {
    workgroups: workgroupsFor(params.edges),
    buffers: { blocks, sourceStarts, links, repeats, out: blockSlots ?? edgeBlocks, ...edges },
    params: { ...params, firstFrame },
    defines: { WRITES_SLOTS: blockSlots !== undefined, WRITES_BLOCKS: !blockSlots && edgeBlocks.size > 0 },
  });
}

/** Chains the edges of each block slot into a linked list. Only a graph with repeated edges needs this sort. */
export function chainRepeats(
  call: Call,
  graph: Graph,
  found: Discovered,
): Pick<Tables, 'links' | 'firstRepeat'> {
  const { params } = graph;
  const firstRepeat = found.blocks.shape[0] * params.patchesPerFrame;
  found.links.dispose();
  return call.scope(() => {
    const [links, blockSlots] = [
      call.zeros([firstRepeat + params.edges], 'int32'),
      call.empty([params.edges], 'int32'),
    ];
    locateEdges(call, graph, { ...found, links }, call.empty([1], 'int32'), blockSlots);
    const { keys, values: order } = stableSort(call, blockSlots, firstRepeat);
    call.dispatch(chainKernel, {
      workgroups: workgroupsFor(params.edges),
      buffers: { blockSlots: keys, order, links },
      params: { ...params, count: firstRepeat },
    });
    return { links, firstRepeat };
  });
}
