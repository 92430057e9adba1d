import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { MATRIX_SOURCES, PARAMS, paramsOf } from '../matrix/gpu.js';
import type { Matrix } from '../matrix/index.js';
import columnSource from './column.wgsl';
import etvSource from './etv.wgsl';

const etvKernel = {
  name: 'etv',
  source: [etvSource, columnSource, ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: { blocks: 'read', values: 'read', patches: 'read', sourceStarts: 'read', w: 'read', out: 'write' },
} as const satisfies Kernel;

export function etvGpu<D extends FloatType>(call: Call, matrix: Matrix<D>, w: Tensor<D>): Tensor<D> {
  const { blocks, values, patches, tables, rows, columns } = matrix;
  if (!tables || rows === 0) return call.zeros([columns], w.dtype);
  const out = call.empty([columns], w.dtype);
  call.dispatch(etvKernel, {
    workgroups: Math.ceil(columns / 128),
    buffers: { blocks, values, patches, ...tables, w, out },
    params: paramsOf(matrix, tables),
  });
  return out;
}
