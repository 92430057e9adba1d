import { type AsyncCall, type Call, type Kernel, workgroupScanSource } from '@ops/core/kernel';
import { EDGE_BUFFERS, edgeFaults } from '../edges.js';
import edgesSource from '../edges.wgsl';
import { sharedStruct } from '../struct.js';
import type { Ints } from '../tensors.js';
import { THREADS, workgroupsFor } from '../threads.js';
import { MAX_DENSE_FRAMES, MAX_WINDOW_LINK_BYTES } from '../thresholds.js';
import { type Graph, locateEdges } from './links.js';
import markSource from './mark.wgsl';
import { PARAMS } from './params.js';
import paramsSource from './params.wgsl';
import { type Discovered, UNUSED } from './structure.js';
import tablesSource from './window-tables.wgsl';

/** A window has this many frames, so that one source's targets fill two words of bits. */
const WINDOW = 64;
/** This many of the window's frames come from `t1` on. */
const LATER_FRAMES = 8;

// The marks are one array of words: a bit for each pair of the window's frames, a word that says whether any edge leaves
// the window, and then a bit for each slot.
const OUTSIDE_WORD = (WINDOW * WINDOW) / 32;
const FIRST_SLOT_WORD = OUTSIDE_WORD + 1;

export const COUNTS = /* @__PURE__ */ sharedStruct('Counts', {
  /** Whether an edge is repeated. This comes first, since locate.wgsl binds it as a lone word. */
  repeats: 'u32',
  /** Whether an edge leaves the window. */
  outside: 'u32',
  blocks: 'u32',
  patches: 'u32',
  endFrame: 'u32',
});

const markKernel = {
  name: 'mark-edges',
  source: [markSource, edgesSource, paramsSource],
  params: PARAMS,
  buffers: { ...EDGE_BUFFERS, marks: 'write', links: 'write' },
  reportsFaults: true,
  constants: { THREADS, WINDOW, OUTSIDE_WORD, FIRST_SLOT_WORD },
} as const satisfies Kernel;

const tablesKernel = {
  name: 'window-tables',
  source: [tablesSource, COUNTS.source, workgroupScanSource, paramsSource],
  params: PARAMS,
  buffers: {
    marks: 'read',
    counts: 'write',
    blocks: 'write',
    sourceStarts: 'write',
    byTarget: 'write',
    targetStarts: 'write',
    columnOf: 'write',
    patches: 'write',
  },
  constants: { WINDOW, OUTSIDE_WORD, FIRST_SLOT_WORD, UNUSED },
} as const satisfies Kernel;

/**
 * Tables with capacity for the whole window, and the `Counts` that say whether they are valid and how full they are.
 */
export interface WindowTables extends Omit<Discovered, 'endFrame' | 'repeats'> {
  counts: Ints;
}

/**
 * A sliding window's edges lie among a few frames before `t1`. Assuming so lets bit masks replace the sorts. Returns
 * nothing if the assumption cannot hold, or if its tables would be too large.
 */
export function speculateWindow(call: Call, graph: Graph): WindowTables | undefined {
  const { edges, patchesPerFrame, t0, freeFrames } = graph.params;
  const [slots, blockSlots] = [WINDOW * patchesPerFrame, WINDOW * WINDOW * patchesPerFrame];
  if (
    freeFrames > MAX_DENSE_FRAMES ||
    edges > blockSlots ||
    4 * blockSlots > Math.min(MAX_WINDOW_LINK_BYTES, call.maxBytes / 6)
  )
    return undefined;

  const firstFrame = Math.max(0, t0 + freeFrames + LATER_FRAMES - WINDOW);
  const params = { ...graph.params, firstFrame, count: blockSlots / 4 };
  const ints = (...shape: number[]): Ints => call.empty(shape, 'int32');
  const [marks, counts, links] = [
    call.zeros([FIRST_SLOT_WORD + slots / 32], 'int32'),
    ints(COUNTS.words),
    ints(blockSlots),
  ];
  const tables = {
    blocks: ints(WINDOW * WINDOW, 2),
    sourceStarts: ints(WINDOW + 1),
    byTarget: ints(WINDOW * freeFrames),
    targetStarts: ints(freeFrames + 1),
    columnOf: ints(slots),
    patches: ints(slots),
  };
  call.dispatch(markKernel, {
    workgroups: workgroupsFor(Math.max(edges, params.count)),
    buffers: { marks, links, ...graph.edges },
    params,
    faults: edgeFaults(params),
  });
  call.dispatch(tablesKernel, { workgroups: 2, buffers: { marks, counts, ...tables }, params });
  const window = { firstFrame, links, counts, ...tables };
  locateEdges(call, graph, window, counts);
  return window;
}

/** Plans with a single wait. Returns nothing if the edges do not lie in a window. */
export async function findInWindow(call: AsyncCall, graph: Graph): Promise<Discovered | undefined> {
  const window = speculateWindow(call, graph);
  if (!window) return undefined;
  const { counts, blocks, patches, ...tables } = window;
  const words = await call.read(counts);
  if (words[COUNTS.at.outside]) return undefined;
  return {
    blocks: call.view(blocks, [words[COUNTS.at.blocks], 2]),
    patches: call.view(patches, [words[COUNTS.at.patches]]),
    endFrame: words[COUNTS.at.endFrame],
    repeats: words[COUNTS.at.repeats] === 1,
    ...tables,
  };
}
