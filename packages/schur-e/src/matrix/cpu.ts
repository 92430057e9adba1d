import type { Call } from '@ops/core/kernel';
import type { BlockEOptions, Structure } from '../plan/structure.js';

/** A plan's pattern of E, as arrays. */
export interface Layout extends BlockEOptions {
  blocks: Int32Array;
  patches: Int32Array;
}

export const layoutOf = (call: Call, { options, blocks, patches }: Structure): Layout => ({
  blocks: call.array(blocks),
  patches: call.array(patches),
  ...options,
});

export const isFree = ({ t0, t1 }: Layout, frame: number): boolean => frame >= t0 && frame < t1;

/** The row of 6 × 6 blocks that a block's target frame owns, if that frame is free. */
export const rowOf = ({ blocks, t0 }: Layout, block: number): number => blocks[2 * block + 1] - t0;

/** Visits each source frame with two ranges: its blocks whose target is free, and its columns of E. */
export function eachSource(
  { blocks, patches, patchesPerFrame, t0, t1 }: Layout,
  visit: (firstBlock: number, endBlock: number, firstColumn: number, endColumn: number) => void,
): void {
  for (let block = 0, column = 0; column < patches.length; ) {
    const frame = blocks[2 * block];
    const firstColumn = column;
    while (column < patches.length && patches[column] < (frame + 1) * patchesPerFrame) column++;
    while (blocks[2 * block] === frame && blocks[2 * block + 1] < t0) block++;
    const firstBlock = block;
    while (blocks[2 * block] === frame && blocks[2 * block + 1] < t1) block++;
    visit(firstBlock, block, firstColumn, column);
    while (blocks[2 * block] === frame) block++;
  }
}

/** Visits the nonzero runs of E. A run is six entries of one column from `row` down, stored at `at` in E's values. */
export function eachRun(layout: Layout, visit: (row: number, column: number, at: number) => void): void {
  const { blocks, patches, patchesPerFrame } = layout;
  eachSource(layout, (firstBlock, endBlock, firstColumn, endColumn) => {
    for (let block = firstBlock; block < endBlock; block++) {
      const row = 6 * rowOf(layout, block);
      const patchToCell = (block - blocks[2 * block]) * patchesPerFrame;
      for (let column = firstColumn; column < endColumn; column++)
        visit(row, column, 6 * (patches[column] + patchToCell));
    }
  });
}
