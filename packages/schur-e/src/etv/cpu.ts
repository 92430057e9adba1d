import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import type { Matrix } from '../matrix.js';
import { eachColumn } from '../matrix-cpu.js';

export function etvCpu<D extends FloatType>(call: Call, matrix: Matrix<D>, vector: Tensor<D>): Tensor<D> {
  const values = call.array(matrix.values);
  const w = call.array(vector);
  const result = call.empty([matrix.columns], vector.dtype);
  const out = call.array(result);
  eachColumn(call, matrix, (column, runs) => {
    let sum = 0;
    for (const { row, at } of runs) {
      for (let r = 0; r < 6; r++) sum += values[at + r] * w[row + r];
    }
    out[column] = sum;
  });
  return result;
}
