import type { AsyncCall } from '@ops/core/kernel';
import { findCoupling } from '../coupling/index.js';
import { ANY_FRAMES, type Edges } from '../edges.js';
import { chainRepeats } from './links.js';
import { findBySorting } from './sorted.js';
import { type BlockEOptions, FEW_FRAMES, type Structure } from './structure.js';
import { findInWindow } from './window.js';

/** With a number of `frames` it serves one adjustment, which has no use for `edgeBlocks`: they are left empty. */
export async function planGpu(
  call: AsyncCall,
  edges: Edges,
  options: BlockEOptions,
  frames: number,
): Promise<Structure> {
  const edgeCount = edges.ii.size;
  const edgeBlocks = call.empty([2, frames === ANY_FRAMES ? edgeCount : 0], 'int32');
  if (edgeCount === 0) {
    return {
      options,
      edgeCount,
      endFrame: 0,
      edgeBlocks,
      blocks: call.empty([0, 2], 'int32'),
      patches: call.empty([0], 'int32'),
    };
  }

  const { patchesPerFrame, t0, t1 } = options;
  const params = {
    edges: edgeCount,
    patchesPerFrame,
    frames,
    t0,
    freeFrames: t1 - t0,
    firstFrame: 0,
    count: 0,
  };
  const graph = { edges, params, edgeBlocks: edgeBlocks.size > 0 ? edgeBlocks : undefined };
  const found = (await findInWindow(call, graph)) ?? (await findBySorting(call, graph));
  const { blocks, patches, endFrame, repeats, ...rest } = found;
  const tables = { ...rest, firstRepeat: undefined, ...(repeats && chainRepeats(call, graph, found)) };
  const structure = { options, edgeCount, endFrame, blocks, edgeBlocks, patches, tables };
  return t1 - t0 > FEW_FRAMES
    ? { ...structure, coupling: await findCoupling(call, structure, tables) }
    : structure;
}
