import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { type Edges, edgeArrays } from '../edges.js';
import type { BlockEOptions, Structure } from './structure.js';

const ascending = (values: Iterable<number>): Int32Array => Int32Array.from(values).sort();

/** In ascending order. A Set holds only 2^24. */
function distinct(values: Int32Array): Int32Array {
  const sorted = values.slice().sort();
  let count = 0;
  for (const value of sorted) if (value !== sorted[count - 1]) sorted[count++] = value;
  return sorted.subarray(0, count);
}

export function planCpu(call: Call, edges: Edges, options: BlockEOptions, frames: number): Structure {
  const { ii, jj, kk } = edgeArrays(call, edges, { ...options, frames });

  // For each source frame, its targets, and in the end the position of each such block.
  const sources = new Map<number, Map<number, number>>();
  const targetsOf = (i: number): Map<number, number> => sources.get(i) as Map<number, number>;
  ii.forEach((i, edge) => {
    if (!sources.has(i)) sources.set(i, new Map([[i, 0]]));
    targetsOf(i).set(jj[edge], 0);
  });

  const blocks: number[] = [];
  for (const i of ascending(sources.keys())) {
    for (const j of ascending(targetsOf(i).keys())) {
      targetsOf(i).set(j, blocks.length / 2);
      blocks.push(i, j);
    }
  }
  const edgeBlocks = new Int32Array(2 * ii.length);
  ii.forEach((i, edge) => {
    edgeBlocks[edge] = targetsOf(i).get(jj[edge]) as number;
    edgeBlocks[ii.length + edge] = targetsOf(i).get(i) as number;
  });
  const patches = distinct(kk);

  const tensorOf = (values: ArrayLike<number>, shape: number[]): Tensor<'int32'> => {
    const tensor = call.empty(shape, 'int32');
    call.array(tensor).set(values);
    return tensor;
  };
  return {
    options,
    edgeCount: ii.length,
    endFrame: blocks.reduce((end, frame) => Math.max(end, frame + 1), 0),
    edgePatches: tensorOf(kk, [kk.length]),
    blocks: tensorOf(blocks, [blocks.length / 2, 2]),
    edgeBlocks: tensorOf(edgeBlocks, [2, ii.length]),
    patches: tensorOf(patches, [patches.length]),
  };
}
