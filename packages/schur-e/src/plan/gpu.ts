import type { AsyncCall, Call } from '@ops/core/kernel';
import { findCoupling } from '../coupling/gpu.js';
import { ANY_FRAMES, type Edges } from '../edges.js';
import { MAX_DENSE_FRAMES } from '../thresholds.js';
import { chainRepeats, type Graph } from './links.js';
import { findBySorting } from './sorted.js';
import type { BlockEOptions, Structure } from './structure.js';
import { findInWindow, speculateWindow } from './window.js';

/** A plan that is given a number of `frames` serves one adjustment, which needs no `edgeBlocks`, so they stay empty. */
function graphOf(
  call: Call,
  edges: Edges,
  { patchesPerFrame, t0, t1 }: BlockEOptions,
  frames: number,
): Graph {
  const params = {
    edges: edges.ii.size,
    patchesPerFrame,
    frames,
    t0,
    freeFrames: t1 - t0,
    firstFrame: 0,
    count: 0,
  };
  return { edges, params, edgeBlocks: call.empty([2, frames === ANY_FRAMES ? params.edges : 0], 'int32') };
}

export async function planGpu(
  call: AsyncCall,
  edges: Edges,
  options: BlockEOptions,
  frames: number,
): Promise<Structure> {
  // The tables have an entry for each slot of a frame, and one more than the free frames.
  if (edges.ii.size > 0) call.fits([Math.max(options.patchesPerFrame, options.t1 - options.t0) + 1], 'int32');
  const graph = graphOf(call, edges, options, frames);
  const common = { options, edgeCount: edges.ii.size, edgeBlocks: graph.edgeBlocks };
  if (common.edgeCount === 0)
    return { endFrame: 0, blocks: call.empty([0, 2], 'int32'), patches: call.empty([0], 'int32'), ...common };

  const found = (await findInWindow(call, graph)) ?? (await findBySorting(call, graph));
  const { blocks, patches, endFrame, repeats, ...rest } = found;
  const tables = { firstRepeat: undefined, ...rest, ...(repeats && chainRepeats(call, graph, found)) };
  const structure = { endFrame, blocks, patches, tables, ...common };
  return graph.params.freeFrames > MAX_DENSE_FRAMES
    ? { coupling: await findCoupling(call, structure, tables), ...structure }
    : structure;
}

/** Plans without waiting for the GPU, on the assumption that the edges lie in a window and that none is repeated. */
export function speculateGpu(
  call: Call,
  edges: Edges,
  options: BlockEOptions,
  frames: number,
): Structure | undefined {
  const graph = graphOf(call, edges, options, frames);
  const edgeCount = edges.ii.size;
  const window = edgeCount > 0 && frames > 0 ? speculateWindow(call, graph) : undefined;
  if (!window) return undefined;
  const { blocks, patches, counts, ...rest } = window;
  return {
    options,
    edgeCount,
    edgeBlocks: graph.edgeBlocks,
    endFrame: frames,
    blocks: call.view(blocks, [Math.min(blocks.shape[0], frames * frames, 2 * edgeCount), 2]),
    patches,
    tables: { firstRepeat: undefined, ...rest },
    speculation: counts,
  };
}
