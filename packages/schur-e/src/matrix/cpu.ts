import type { Call } from '@ops/core/kernel';
import type { Structure } from '../plan/structure.js';

/** The part of E that one frame's patches fill. */
export interface Source {
  firstColumn: number;
  /** The slot of each of its columns. */
  slots: Int32Array;
  /** Its blocks whose target is free, by ascending row of blocks. Each begins at `at` in E's values. */
  targets: { row: number; at: number }[];
}

export function sourcesOf(call: Call, structure: Structure): Source[] {
  const { patchesPerFrame, t0, t1 } = structure.options;
  const [blocks, patches] = [call.array(structure.blocks), call.array(structure.patches)];
  const sources: Source[] = [];
  for (let block = 0, column = 0; column < patches.length; ) {
    const [frame, firstColumn] = [blocks[2 * block], column];
    const targets: Source['targets'] = [];
    for (; blocks[2 * block] === frame; block++) {
      const target = blocks[2 * block + 1];
      if (target >= t0 && target < t1) targets.push({ row: target - t0, at: 6 * patchesPerFrame * block });
    }
    while (patches[column] < (frame + 1) * patchesPerFrame) column++;
    const slots = patches.slice(firstColumn, column).map((patch) => patch % patchesPerFrame);
    sources.push({ firstColumn, slots, targets });
  }
  return sources;
}

/** Visits the nonzero runs of E: six entries of one column, from `row` down, which are at `at` in its values. */
export function eachRun(sources: Source[], visit: (row: number, column: number, at: number) => void): void {
  for (const { firstColumn, slots, targets } of sources) {
    for (const { row, at } of targets) {
      for (let k = 0; k < slots.length; k++) visit(6 * row, firstColumn + k, at + 6 * slots[k]);
    }
  }
}
