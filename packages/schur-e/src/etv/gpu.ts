import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { MATRIX_SOURCES, PARAMS, paramsOf } from '../matrix/gpu.js';
import type { Matrix } from '../matrix/matrix.js';
import { workgroupsFor } from '../threads.js';
import columnSource from './column.wgsl';
import etvSource from './etv.wgsl';

const THREADS = 128;

const etvKernel = {
  name: 'etv',
  source: [etvSource, columnSource, ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: { blocks: 'read', values: 'read', patches: 'read', sourceStarts: 'read', w: 'read', out: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

export function etvGpu<D extends FloatType>(call: Call, matrix: Matrix<D>, w: Tensor<D>): Tensor<D> {
  const { blocks, values, patches, tables, rows, columns } = matrix;
  if (!tables || rows === 0) return call.zeros([columns], w.dtype);
  const out = call.empty([columns], w.dtype);
  call.dispatch(etvKernel, {
    workgroups: workgroupsFor(columns, THREADS),
    buffers: { blocks, values, patches, ...tables, w, out },
    params: paramsOf(matrix, tables),
  });
  return out;
}
