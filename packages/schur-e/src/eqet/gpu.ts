import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import type { Matrix } from '../matrix.js';
import matrixSource from '../matrix.wgsl';
import { PARAMS, paramsOf } from '../matrix-gpu.js';
import multiplySource from './multiply.wgsl';
import patternSource from './pattern.wgsl';
import slotWeightsSource from './slot-weights.wgsl';

const slotWeightsKernel = {
  name: 'slot-weights',
  source: [slotWeightsSource],
  params: { slots: 'u32' },
  buffers: { columnOf: 'read', q: 'read', slotWeights: 'write' },
} as const satisfies Kernel;

const patternKernel = {
  name: 'eqet-pattern',
  source: [patternSource, matrixSource],
  params: PARAMS,
  buffers: { blocks: 'read', values: 'read', sourceStarts: 'read', seen: 'write', tasks: 'write' },
} as const satisfies Kernel;

const multiplyKernel = {
  name: 'eqet-multiply',
  source: [multiplySource, matrixSource],
  params: PARAMS,
  buffers: {
    blocks: 'read',
    values: 'read',
    byTarget: 'read',
    targetStarts: 'read',
    slotWeights: 'read',
    seen: 'read',
    tasks: 'read',
    out: 'write',
  },
} as const satisfies Kernel;

/** How many blocks are nonzero is known only on the GPU, so a fixed grid works through them. */
const MOST_WORKGROUPS = 65_535;

/** Lists the nonzero 6 x 6 blocks of the upper triangle, then gathers each: no two threads add to one entry. */
export function eqetGpu<D extends FloatType>(call: Call, matrix: Matrix<D>, q: Tensor<D>): Tensor<D> {
  const { blocks, values, tables, rows } = matrix;
  const out = call.zeros([rows, rows], q.dtype);
  if (!tables || rows === 0) return out;
  const params = paramsOf(matrix, tables);
  const { freeFrames, blockCount } = params;

  const slots = tables.columnOf.size;
  const slotWeights = call.empty([slots], q.dtype);
  call.dispatch(slotWeightsKernel, {
    workgroups: Math.ceil(slots / 256),
    buffers: { ...tables, q, slotWeights },
    params: { slots },
  });

  const seen = call.zeros([1 + Math.ceil(freeFrames ** 2 / 32)], 'int32');
  const tasks = call.empty([(freeFrames * (freeFrames + 1)) / 2], 'int32');
  const buffers = { blocks, values, ...tables, slotWeights, seen, tasks, out };
  call.dispatch(patternKernel, { workgroups: Math.ceil(blockCount / 8), buffers, params });
  call.dispatch(multiplyKernel, { workgroups: Math.min(tasks.size, MOST_WORKGROUPS), buffers, params });
  return out;
}
