import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { coupledBlocks, eachBlock, type UpperBlocks, writeDense } from '../coupling/cpu.js';
import { type Source, sourcesOf } from '../matrix/cpu.js';
import type { Matrix } from '../matrix/index.js';
import type { SparseBlocks } from './index.js';

/** Adds Aᵀ B to the block at `corner`. A is `left`, of six columns, and B as much of `right`, from `at` on. */
function addProduct(
  sums: Float64Array,
  corner: number,
  left: Float64Array,
  right: Float64Array,
  at: number,
): void {
  for (let r = 0; r < 6; r++) {
    // A row's sums stay in registers.
    let s0 = 0;
    let s1 = 0;
    let s2 = 0;
    let s3 = 0;
    let s4 = 0;
    let s5 = 0;
    for (let k = 0; k < left.length; k += 6) {
      const factor = left[k + r];
      s0 += factor * right[at + k];
      s1 += factor * right[at + k + 1];
      s2 += factor * right[at + k + 2];
      s3 += factor * right[at + k + 3];
      s4 += factor * right[at + k + 4];
      s5 += factor * right[at + k + 5];
    }
    const to = corner + 6 * r;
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
  sums: UpperBlocks,
  sources: Source[],
  values: ArrayLike<number>,
  q: ArrayLike<number>,
): void {
  for (const { firstColumn, slots, targets } of sources) {
    // The source's part of E without its absent slots: [targets, slots, 6].
    const length = 6 * slots.length;
    const dense = new Float64Array(targets.length * length);
    targets.forEach(({ at }, target) => {
      for (let k = 0; k < length; k++)
        dense[target * length + k] = values[at + 6 * slots[(k / 6) | 0] + (k % 6)];
    });
    const scaled = new Float64Array(length);
    targets.forEach(({ row }, left) => {
      for (let k = 0; k < length; k++) scaled[k] = dense[left * length + k] * q[firstColumn + ((k / 6) | 0)];
      for (let right = left; right < targets.length; right++)
        addProduct(
          sums.values,
          sums.rows.get(row)?.get(targets[right].row) as number,
          scaled,
          dense,
          right * length,
        );
    });
  }
}

function multiply(call: Call, matrix: Matrix, q: Tensor<FloatType>): UpperBlocks {
  const sources = sourcesOf(call, matrix);
  const sums = coupledBlocks(call, sources, 0);
  addEQEt(sums, sources, call.array(matrix.values), call.array(q));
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
  // Each row's count, and then where its next block goes.
  const next = new Map([...sums.rows.keys()].map((row) => [row, 0]));
  const take = (row: number): number => {
    const position = next.get(row) as number;
    next.set(row, position + 1);
    return position;
  };
  eachBlock(sums, take);
  let count = 0;
  for (const [row, length] of next) {
    next.set(row, count);
    count += length;
  }

  call.fits([count, 6, 6], q.dtype);
  const result = { blocks: call.empty([count, 2], 'int32'), values: call.empty([count, 6, 6], q.dtype) };
  const [blocks, values] = [call.array(result.blocks), call.array(result.values)];
  eachBlock(sums, (row, column, block) => {
    const position = take(row);
    blocks.set([row, column], 2 * position);
    values.set(block, 36 * position);
  });
  return result;
}
