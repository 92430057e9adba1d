import type { Call } from '@ops/core/kernel';
import type { Matrix } from './matrix.js';

/** Six entries of a column of E, from `row` down; they are at `at` in `values`. */
export interface Run {
  row: number;
  at: number;
}

/** Visits each column of E with its nonzero runs, by ascending row. */
export function eachColumn(call: Call, matrix: Matrix, visit: (column: number, runs: Run[]) => void): void {
  const { patchesPerFrame, t0, t1 } = matrix.options;
  const blocks = call.array(matrix.blocks);
  let firstBlock = 0;
  call.array(matrix.patches).forEach((patch, column) => {
    const source = Math.floor(patch / patchesPerFrame);
    while (blocks[2 * firstBlock] < source) firstBlock++;
    const runs: Run[] = [];
    for (let block = firstBlock; blocks[2 * block] === source; block++) {
      const target = blocks[2 * block + 1];
      if (target < t0 || target >= t1) continue;
      runs.push({ row: 6 * (target - t0), at: 6 * (block * patchesPerFrame + (patch % patchesPerFrame)) });
    }
    visit(column, runs);
  });
}
