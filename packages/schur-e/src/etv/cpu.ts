import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { float64Zeros } from '../arrays.js';
import { eachRun, layoutOf } from '../matrix/cpu.js';
import type { Matrix } from '../matrix/matrix.js';

export function etvCpu<D extends FloatType>(call: Call, matrix: Matrix<D>, vector: Tensor<D>): Tensor<D> {
  const values = call.array(matrix.values);
  const w = call.array(vector);
  const sums = float64Zeros(call, matrix.columns);
  eachRun(layoutOf(call, matrix), (row, column, at) => {
    for (let r = 0; r < 6; r++) sums[column] += values[at + r] * w[row + r];
  });
  const out = call.empty([matrix.columns], vector.dtype);
  call.array(out).set(sums);
  return out;
}
