import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { float64Zeros, int32Zeros } from '../arrays.js';
import { coupledBlocks, observingFrames } from '../coupling/cpu.js';
import {
  blockOffset,
  eachBlock,
  lowerBound,
  type UpperBlocks,
  writeDense,
} from '../coupling/upper-blocks.js';
import { eachSource, type Layout, layoutOf, rowOf } from '../matrix/cpu.js';
import type { Matrix } from '../matrix/matrix.js';
import type { SparseBlocks } from './types.js';

/** Adds Aᵀ B to the block at `offset`. A and B have six columns and `length` entries, and B starts at `at` in `right`. */
function addProduct(
  sums: Float64Array,
  offset: number,
  left: Float64Array,
  right: Float64Array,
  at: number,
  length: number,
): void {
  for (let r = 0; r < 6; r++) {
    // A row's sums stay in registers.
    let s0 = 0;
    let s1 = 0;
    let s2 = 0;
    let s3 = 0;
    let s4 = 0;
    let s5 = 0;
    for (let k = 0; k < length; k += 6) {
      const factor = left[k + r];
      s0 += factor * right[at + k];
      s1 += factor * right[at + k + 1];
      s2 += factor * right[at + k + 2];
      s3 += factor * right[at + k + 3];
      s4 += factor * right[at + k + 4];
      s5 += factor * right[at + k + 5];
    }
    const to = offset + 6 * r;
    sums[to] += s0;
    sums[to + 1] += s1;
    sums[to + 2] += s2;
    sums[to + 3] += s3;
    sums[to + 4] += s4;
    sums[to + 5] += s5;
  }
}

/** Adds E diag(q) Eᵀ to `sums`. */
export function addEQEt(
  call: Call,
  sums: UpperBlocks,
  layout: Layout,
  values: ArrayLike<number>,
  q: ArrayLike<number>,
): void {
  const { patches, patchesPerFrame } = layout;
  let [maxBlocks, maxColumns, maxRuns] = [0, 0, 0];
  eachSource(layout, (firstBlock, endBlock, firstColumn, endColumn) => {
    maxBlocks = Math.max(maxBlocks, endBlock - firstBlock);
    maxColumns = Math.max(maxColumns, endColumn - firstColumn);
    maxRuns = Math.max(maxRuns, (endBlock - firstBlock) * (endColumn - firstColumn));
  });
  // `packed` holds one source's part of E without its absent slots, as [blocks, columns, 6]. `scaled` holds one of
  // those blocks times q.
  const [packed, scaled] = [float64Zeros(call, maxRuns, 6), float64Zeros(call, maxColumns, 6)];
  const rows = int32Zeros(call, maxBlocks);

  eachSource(layout, (firstBlock, endBlock, firstColumn, endColumn) => {
    const count = endBlock - firstBlock;
    const length = 6 * (endColumn - firstColumn);
    for (let block = firstBlock, to = 0; block < endBlock; block++) {
      rows[block - firstBlock] = lowerBound(sums.frames, rowOf(layout, block));
      for (let column = firstColumn; column < endColumn; column++) {
        const from = 6 * (block * patchesPerFrame + (patches[column] % patchesPerFrame));
        for (let r = 0; r < 6; r++) packed[to++] = values[from + r];
      }
    }
    for (let left = 0; left < count; left++) {
      for (let k = 0; k < length; k++) scaled[k] = packed[left * length + k] * q[firstColumn + ((k / 6) | 0)];
      for (let right = left; right < count; right++)
        addProduct(
          sums.values,
          blockOffset(sums, rows[left], rows[right]),
          scaled,
          packed,
          right * length,
          length,
        );
    }
  });
}

function multiply(call: Call, matrix: Matrix, q: Tensor<FloatType>): UpperBlocks {
  const layout = layoutOf(call, matrix);
  const sums = coupledBlocks(call, layout, observingFrames);
  addEQEt(call, sums, layout, call.array(matrix.values), call.array(q));
  return sums;
}

export function eqetCpu<D extends FloatType>(call: Call, matrix: Matrix<D>, q: Tensor<D>): Tensor<D> {
  const result = call.zeros([matrix.rows, matrix.rows], q.dtype);
  writeDense(multiply(call, matrix, q), call.array(result));
  return result;
}

export function eqetSparseCpu<D extends FloatType>(
  call: Call,
  matrix: Matrix<D>,
  q: Tensor<D>,
): SparseBlocks<D> {
  const sums = multiply(call, matrix, q);
  const { frames, rowStarts, columns } = sums;
  const count = 2 * columns.length - frames.length;
  const values = call.empty([count, 6, 6], q.dtype);
  const blocks = call.empty([count, 2], 'int32');

  // A whole row has its upper blocks, and the mirror images of its column's. They share the diagonal block.
  const next = int32Zeros(call, frames.length + 1);
  for (const column of columns) next[column + 1]++;
  for (let row = 0; row < frames.length; row++)
    next[row + 1] += next[row] + rowStarts[row + 1] - rowStarts[row] - 1;

  const [pairs, entries] = [call.array(blocks), call.array(values)];
  eachBlock(sums, (row, column, block) => {
    const position = next[row]++;
    pairs[2 * position] = frames[row];
    pairs[2 * position + 1] = frames[column];
    entries.set(block, 36 * position);
  });
  return { blocks, values };
}
