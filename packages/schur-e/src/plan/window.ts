import { type AsyncCall, type Call, type Kernel, workgroupScanSource } from '@ops/core/kernel';
import { EDGE_BUFFERS, edgeFaults } from '../edges.js';
import edgesSource from '../edges.wgsl';
import type { Ints } from '../tensors.js';
import { type Graph, locateEdges } from './links.js';
import markSource from './mark.wgsl';
import marksSource from './marks.wgsl';
import { PARAMS } from './params.js';
import paramsSource from './params.wgsl';
import { FEW_FRAMES, type Found } from './structure.js';
import tabulateSource from './tabulate.wgsl';

const markKernel = {
  name: 'mark-edges',
  source: [markSource, marksSource, edgesSource, paramsSource],
  params: PARAMS,
  buffers: { ...EDGE_BUFFERS, marks: 'write', links: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

const tabulateKernel = {
  name: 'tabulate',
  source: [tabulateSource, marksSource, workgroupScanSource, paramsSource],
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
} as const satisfies Kernel;

/** As in marks.wgsl. */
const WINDOW = 64;
/** Of the window, the frames from `t1` on. */
const LATER_FRAMES = 8;
/** The links have room for every pair of the window, used or not, and a guessed adjustment's E six times that. */
const MOST_LINK_BYTES = 8 * 2 ** 20;

/** Tables with room for the whole window, and the `Counts` of tabulate.wgsl, which say what they are worth. */
export interface Guess extends Omit<Found, 'endFrame' | 'repeats'> {
  counts: Ints;
}

/**
 * A sliding window's edges lie among a few frames before `t1`. Guessing which lets bit masks stand in for sorts.
 * Gives nothing where the guess could not be right, or would take too much room.
 */
export function guessWindow(call: Call, graph: Graph): Guess | undefined {
  const { edges, patchesPerFrame, t0, freeFrames } = graph.params;
  const [slots, cells] = [WINDOW * patchesPerFrame, WINDOW * WINDOW * patchesPerFrame];
  if (freeFrames > FEW_FRAMES || edges > cells || 4 * cells > Math.min(MOST_LINK_BYTES, call.maxBytes / 6))
    return undefined;

  const firstFrame = Math.max(0, t0 + freeFrames + LATER_FRAMES - WINDOW);
  const params = { ...graph.params, firstFrame, count: cells / 4 };
  const room = (...shape: number[]): Ints => call.empty(shape, 'int32');
  const [marks, counts, links] = [call.zeros([2 * WINDOW + 1 + slots / 32], 'int32'), room(5), room(cells)];
  const tables = {
    blocks: room(WINDOW * WINDOW, 2),
    sourceStarts: room(WINDOW + 1),
    byTarget: room(WINDOW * freeFrames),
    targetStarts: room(freeFrames + 1),
    columnOf: room(slots),
    patches: room(slots),
  };
  call.dispatch(markKernel, {
    workgroups: Math.ceil(Math.max(edges, params.count) / 256),
    buffers: { marks, links, ...graph.edges },
    params,
    faults: edgeFaults(params),
  });
  call.dispatch(tabulateKernel, { workgroups: 2, buffers: { marks, counts, ...tables }, params });
  const guess = { firstFrame, links, counts, ...tables };
  locateEdges(call, graph, guess, counts);
  return guess;
}

/** With a single wait. Gives nothing if the edges do not lie in a window. */
export async function findInWindow(call: AsyncCall, graph: Graph): Promise<Found | undefined> {
  const guess = guessWindow(call, graph);
  if (!guess) return undefined;
  const { counts, blocks, patches, ...tables } = guess;
  const [repeats, outside, blockCount, columns, endFrame] = await call.read(counts);
  if (outside) return undefined;
  return {
    blocks: call.view(blocks, [blockCount, 2]),
    patches: call.view(patches, [columns]),
    endFrame,
    repeats: repeats === 1,
    ...tables,
  };
}
