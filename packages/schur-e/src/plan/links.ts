import { type Call, type Kernel, searchSource, stableSort } from '@ops/core/kernel';
import { EDGE_BUFFERS, type Edges } from '../edges.js';
import edgesSource from '../edges.wgsl';
import type { Ints } from '../tensors.js';
import chainSource from './chain.wgsl';
import locateSource from './locate.wgsl';
import { PARAMS, type Params } from './params.js';
import paramsSource from './params.wgsl';
import type { Found, Tables } from './structure.js';

const locateKernel = {
  name: 'locate-edges',
  source: [locateSource, /* @__PURE__ */ searchSource('viewerUpTo'), edgesSource, paramsSource],
  params: PARAMS,
  buffers: {
    ...EDGE_BUFFERS,
    blocks: 'read',
    sourceStarts: 'read',
    links: 'write',
    repeats: 'write',
    out: 'write',
  },
} as const satisfies Kernel;

const chainKernel = {
  name: 'chain-edges',
  source: [chainSource, paramsSource],
  params: PARAMS,
  buffers: { cells: 'read', order: 'read', links: 'write' },
} as const satisfies Kernel;

/** The edges, and where to write their blocks unless that is empty. */
export interface Graph {
  edges: Edges;
  params: Params;
  edgeBlocks: Ints;
}

type Located = Pick<Found, 'firstFrame' | 'blocks' | 'sourceStarts' | 'links'>;

/** `links` must be zeros. Sets the first element of `repeats` if it finds any. */
export function locateEdges(
  call: Call,
  { edges, params, edgeBlocks }: Graph,
  found: Located,
  repeats: Ints,
  cells?: Ints,
): void {
  const { firstFrame, blocks, sourceStarts, links } = found;
  call.dispatch(locateKernel, {
    workgroups: Math.ceil(params.edges / 256),
    buffers: { blocks, sourceStarts, links, repeats, out: cells ?? edgeBlocks, ...edges },
    params: { ...params, firstFrame },
    defines: { CELLS: cells !== undefined, BLOCKS: !cells && edgeBlocks.size > 0 },
  });
}

/** Only repeated edges need sorting, to give their sums an order. */
export function chainRepeats(call: Call, graph: Graph, found: Found): Pick<Tables, 'links' | 'firstRepeat'> {
  const { params } = graph;
  const firstRepeat = found.blocks.shape[0] * params.patchesPerFrame;
  found.links.dispose();
  return call.scope(() => {
    const [links, cells] = [
      call.zeros([firstRepeat + params.edges], 'int32'),
      call.empty([params.edges], 'int32'),
    ];
    locateEdges(call, graph, { ...found, links }, call.empty([1], 'int32'), cells);
    const { keys, values: order } = stableSort(call, cells, firstRepeat);
    call.dispatch(chainKernel, {
      workgroups: Math.ceil(params.edges / 256),
      buffers: { cells: keys, order, links },
      params: { ...params, count: firstRepeat },
    });
    return { links, firstRepeat };
  });
}
