import { type Call, stableSort } from '@ops/core/kernel';
import { distinct, int32Zeros } from '../arrays.js';
import { type Edges, edgeArrays } from '../edges.js';
import type { Ints } from '../tensors.js';
import type { BlockEOptions, Pattern, Structure } from './structure.js';

function tensorOf(call: Call, values: Int32Array, shape: number[]): Ints {
  const tensor = call.empty(shape, 'int32');
  call.array(tensor).set(values);
  return tensor;
}

/** The distinct pairs, sorted, and the position of each given pair among them. */
function rankPairs(
  call: Call,
  sources: Int32Array,
  targets: Int32Array,
  endFrame: number,
): { blocks: Ints; ranks: Int32Array } {
  const { keys, values: byTarget } = stableSort(call, tensorOf(call, targets, [targets.length]), endFrame);
  const picked = call.array(keys);
  call.array(byTarget).forEach((pair, at) => {
    picked[at] = sources[pair];
  });
  const order = call.array(stableSort(call, keys, endFrame, byTarget).values);

  const ranks = int32Zeros(call, order.length);
  let count = 0;
  order.forEach((pair, at) => {
    if (at === 0 || sources[pair] !== sources[order[at - 1]] || targets[pair] !== targets[order[at - 1]])
      count++;
    ranks[pair] = count - 1;
  });
  const blocks = call.empty([count, 2], 'int32');
  const frames = call.array(blocks);
  ranks.forEach((block, pair) => {
    frames[2 * block] = sources[pair];
    frames[2 * block + 1] = targets[pair];
  });
  return { blocks, ranks };
}

/** Edges tend to come in runs of one pair of frames, so only the first of each run is sorted. */
function findBlocks(
  call: Call,
  ii: Int32Array,
  jj: Int32Array,
  endFrame: number,
): Pick<Pattern, 'blocks' | 'edgeBlocks'> {
  const runOf = int32Zeros(call, ii.length);
  let runs = 0;
  for (let edge = 0; edge < ii.length; edge++) {
    if (edge === 0 || ii[edge] !== ii[edge - 1] || jj[edge] !== jj[edge - 1]) runs++;
    runOf[edge] = runs - 1;
  }
  // Each run has two blocks: (i, j), and then (i, i).
  const [sources, targets] = [int32Zeros(call, runs, 2), int32Zeros(call, runs, 2)];
  runOf.forEach((run, edge) => {
    sources[2 * run] = sources[2 * run + 1] = targets[2 * run + 1] = ii[edge];
    targets[2 * run] = jj[edge];
  });
  const { blocks, ranks } = rankPairs(call, sources, targets, endFrame);

  const edgeBlocks = call.empty([2, ii.length], 'int32');
  const blockOf = call.array(edgeBlocks);
  runOf.forEach((run, edge) => {
    blockOf[edge] = ranks[2 * run];
    blockOf[ii.length + edge] = ranks[2 * run + 1];
  });
  return { blocks, edgeBlocks };
}

export function planCpu(call: Call, edges: Edges, options: BlockEOptions, frames: number): Structure {
  const { ii, jj } = edgeArrays(call, edges, { ...options, frames });
  const endFrame = ii.reduce((end, i, edge) => Math.max(end, i + 1, jj[edge] + 1), 0);
  return call.scope(() => {
    const patches = distinct(call.array(call.copy(edges.kk)));
    return {
      options,
      edgeCount: ii.length,
      endFrame,
      edgePatches: call.copy(edges.kk),
      patches: tensorOf(call, patches, [patches.length]),
      ...findBlocks(call, ii, jj, endFrame),
    };
  });
}
