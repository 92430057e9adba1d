import { type Call, searchSource, stableSort } from '@ops/core/kernel';
import type { Edges } from '../edges.js';
import { groupsFor, type Ints } from '../pairs/index.js';
import chainSource from './chain.wgsl';
import { edgeKernel, type Found, type Params, planKernel } from './kernels.js';
import locateSource from './locate.wgsl';
import type { Tables } from './structure.js';

const locateKernel = /* @__PURE__ */ edgeKernel('locate-edges', [locateSource, searchSource('viewerUpTo')], {
  blocks: 'read',
  sourceStarts: 'read',
  links: 'write',
  repeats: 'write',
  out: 'write',
});
const chainKernel = /* @__PURE__ */ planKernel('chain-edges', [chainSource], {
  cells: 'read',
  order: 'read',
  links: 'write',
});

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
    workgroups: groupsFor(params.edges),
    buffers: { ...edges, blocks, sourceStarts, links, repeats, out: cells ?? edgeBlocks },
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
      workgroups: groupsFor(params.edges),
      buffers: { cells: keys, order, links },
      params: { ...params, count: firstRepeat },
    });
    return { links, firstRepeat };
  });
}
