import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { float64Zeros } from '../arrays.js';
import { eachRun, layoutOf } from '../matrix/cpu.js';
import type { Matrix } from '../matrix/matrix.js';

export function evCpu<D extends FloatType>(call: Call, matrix: Matrix<D>, vector: Tensor<D>): Tensor<D> {
  const values = call.array(matrix.values);
  const v = call.array(vector);
  const out = call.empty([matrix.rows], vector.dtype);
  const sums = float64Zeros(call, matrix.rows);
  eachRun(layoutOf(call, matrix), (row, column, at) => {
    for (let r = 0; r < 6; r++) sums[row + r] += values[at + r] * v[column];
  });
  call.array(out).set(sums);
  return out;
}
