import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import type { Matrix } from '../matrix.js';
import { eachColumn } from '../matrix-cpu.js';

export function eqetCpu<D extends FloatType>(call: Call, matrix: Matrix<D>, diagonal: Tensor<D>): Tensor<D> {
  const { rows } = matrix;
  const result = call.empty([rows, rows], diagonal.dtype);
  const values = call.array(matrix.values);
  const q = call.array(diagonal);

  // The nonzero 6 x 6 blocks of the upper triangle, by the position of their first entry.
  const sums = new Map<number, Float64Array>();
  eachColumn(call, matrix, (column, runs) => {
    runs.forEach((left, first) => {
      for (const right of runs.slice(first)) {
        const corner = left.row * rows + right.row;
        if (!sums.has(corner)) sums.set(corner, new Float64Array(36));
        const sum = sums.get(corner) as Float64Array;
        for (let r = 0; r < 6; r++) {
          const scaled = values[left.at + r] * q[column];
          for (let c = 0; c < 6; c++) sum[6 * r + c] += scaled * values[right.at + c];
        }
      }
    });
  });

  const out = call.array(result);
  for (const [corner, sum] of sums) {
    sum.forEach((value, entry) => {
      const row = Math.floor(corner / rows) + Math.floor(entry / 6);
      const column = (corner % rows) + (entry % 6);
      if (row > column) return;
      out[row * rows + column] = value;
      out[column * rows + row] = value;
    });
  }
  return result;
}
