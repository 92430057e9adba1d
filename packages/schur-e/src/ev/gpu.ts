import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Kernel, splitsSource } from '@ops/core/kernel';
import { MATRIX_SOURCES, PARAMS, paramsOf } from '../matrix/gpu.js';
import type { Matrix } from '../matrix/matrix.js';
import evSource from './ev.wgsl';

const evKernel = {
  name: 'ev',
  source: [evSource, splitsSource, ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: {
    blocks: 'read',
    values: 'read',
    byTarget: 'read',
    targetStarts: 'read',
    columnOf: 'read',
    v: 'read',
    out: 'write',
  },
} as const satisfies Kernel;

export function evGpu<D extends FloatType>(
  call: Call,
  matrix: Matrix<D>,
  v: Tensor<D>,
  firstEntry = 0,
): Tensor<D> {
  const { blocks, values, tables, rows } = matrix;
  if (!tables) return call.zeros([rows], v.dtype);
  const out = call.empty([rows], v.dtype);
  call.dispatch(evKernel, {
    workgroups: rows / 6,
    buffers: { blocks, values, ...tables, v, out },
    params: { ...paramsOf(matrix, tables), firstEntry },
  });
  return out;
}
