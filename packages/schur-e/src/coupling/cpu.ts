// The symbolic phase of Gustavson's sparse product finds the pattern of E Q Eᵀ: a row is the union of the free targets
// of the sources that its frame sees.
import { type Call, groupByKey } from '@ops/core/kernel';
import { distinct, float64Zeros, int32Zeros } from '../arrays.js';
import { eachSource, type Layout, rowOf } from '../matrix/cpu.js';
import { lowerBound, type UpperBlocks } from './upper-blocks.js';

/** Calls `visit` once for each block of the upper triangle: row by row, and in no order within a row. */
type Traversal = (visit: (row: number, column: number) => void) => void;

function traversalOf(call: Call, layout: Layout, frames: Int32Array): Traversal {
  // The key of a block with a fixed target is one past the last row.
  const keys = call.empty([layout.blocks.length / 2], 'int32');
  const rows = call.array(keys).fill(frames.length);
  const sourceEnds = int32Zeros(call, keys.size);
  eachSource(layout, (first, end) => {
    sourceEnds.fill(end, first, end);
    for (let block = first; block < end; block++) rows[block] = lowerBound(frames, rowOf(layout, block));
  });
  const { order, ends } = groupByKey(call, keys, frames.length + 1);
  const [byRow, rowEnds] = [call.array(order), call.array(ends)];
  const lastVisitedIn = int32Zeros(call, frames.length);

  return (visit) => {
    lastVisitedIn.fill(-1);
    for (let row = 0, at = 0; row < frames.length; row++) {
      visit(row, row);
      for (; at < rowEnds[row]; at++) {
        for (let block = byRow[at] + 1; block < sourceEnds[byRow[at]]; block++) {
          if (lastVisitedIn[rows[block]] !== row) visit(row, rows[block]);
          lastVisitedIn[rows[block]] = row;
        }
      }
    }
  };
}

/** The free frames that see any source, less `t0` and ascending. */
export function observingFrames(call: Call, layout: Layout): Int32Array {
  const rows = int32Zeros(call, layout.blocks.length / 2);
  let count = 0;
  eachSource(layout, (first, end) => {
    for (let block = first; block < end; block++) rows[count++] = rowOf(layout, block);
  });
  return distinct(rows.subarray(0, count));
}

/** All the free frames, less `t0`. */
export function allFreeFrames(call: Call, { t0, t1 }: Layout): Int32Array {
  const frames = int32Zeros(call, t1 - t0);
  for (let row = 0; row < frames.length; row++) frames[row] = row;
  return frames;
}

/** Allocates zero blocks for each listed frame with itself, and for each two frames that see one source. */
export function coupledBlocks(
  call: Call,
  layout: Layout,
  listFrames: (call: Call, layout: Layout) => Int32Array,
): UpperBlocks {
  // One source alone couples all its targets, which is often enough to refuse without counting.
  let widest = 0;
  eachSource(layout, (first, end) => {
    widest = Math.max(widest, end - first);
  });
  call.fits([widest * widest, 6, 6], 'float32');

  const frames = listFrames(call, layout);
  const traverse = traversalOf(call, layout, frames);
  const maxBlocks = call.maxBytes / (36 * Float64Array.BYTES_PER_ELEMENT);
  const rowStarts = int32Zeros(call, frames.length + 1);
  let count = 0;
  traverse((row) => {
    rowStarts[row + 1] = ++count;
    if (count > maxBlocks)
      call.fail(
        'limit',
        `over ${Math.floor(maxBlocks)} pairs of free frames share a source, and their blocks need more than the limit of ${call.maxBytes} bytes; split the work into smaller calls`,
      );
  });

  const columns = int32Zeros(call, count);
  let next = 0;
  traverse((_, column) => {
    columns[next++] = column;
  });
  for (let row = 0; row < frames.length; row++) columns.subarray(rowStarts[row], rowStarts[row + 1]).sort();
  return { frames, rowStarts, columns, values: float64Zeros(call, count, 6, 6) };
}
