import type { FloatType, Tensor } from '@ops/core';
import { type Call, checkIndices, groupByKey, indexFault, type Kernel } from '@ops/core/kernel';
import { gradBasisGpu, messagesGpu, transposed } from '../cells/gpu.js';
import { gradWeightGpu } from '../cells/grad-weight.js';
import type { Cells } from '../cells/kernels.js';
import { WORKGROUP_SIZE, workgroupsFor } from '../workgroup.js';
import firstMatrixSource from './first-matrix.wgsl';
import type { SplineWeightingGradients, SplineWeightingInputs } from './types.js';

const firstMatrixKernel = {
  name: 'first-matrix',
  source: [firstMatrixSource],
  params: { edges: 'u32', taps: 'u32', matrices: 'u32' },
  buffers: { weightIndex: 'read', keys: 'write' },
  constants: { WORKGROUP_SIZE },
  reportsFaults: true,
} as const satisfies Kernel;

/** Checks weightIndex. With a spline's basis, an edge's first matrix names its cell. */
function firstMatrices(call: Call, { weight, weightIndex }: SplineWeightingInputs): Tensor<'int32'> {
  const [matrices] = weight.shape;
  const [edges, taps] = weightIndex.shape;
  const keys = call.empty([edges], 'int32');
  call.dispatch(firstMatrixKernel, {
    workgroups: workgroupsFor(edges),
    buffers: { weightIndex, keys },
    params: { edges, taps, matrices },
    faults: [indexFault('weightIndex', weightIndex, 0, matrices - 1)],
  });
  return keys;
}

function sortedBy(
  call: Call,
  { weight, basis, weightIndex }: SplineWeightingInputs,
  keys: Tensor<'int32'>,
  taps: number,
): { cells: Cells; rows: Tensor<'int32'> } {
  const { order, ends } = groupByKey(call, keys, weight.shape[0]);
  return {
    cells: { ends, basis, weightIndex, edges: keys.size, taps, defines: { TAPS: taps } },
    rows: order,
  };
}

/**
 * If there is nothing to multiply, this only checks weightIndex. An empty weight may have too many matrices to sort
 * by.
 */
function checkIfEmpty(call: Call, { weight, weightIndex }: SplineWeightingInputs): boolean {
  const isEmpty = weight.size === 0 || weightIndex.size === 0;
  if (isEmpty) checkIndices(call, 'weightIndex', weightIndex, 0, weight.shape[0] - 1);
  return isEmpty;
}

export function weightingGpu(call: Call, args: SplineWeightingInputs): Tensor<FloatType> {
  const { x, weight, basis } = args;
  const shape = [x.shape[0], weight.shape[2]];
  if (checkIfEmpty(call, args)) return call.zeros(shape, x.dtype);
  const out = call.empty(shape, x.dtype);
  const { cells, rows } = sortedBy(call, args, firstMatrices(call, args), basis.shape[1]);
  messagesGpu(call, cells, { tensor: x, rows }, weight, { tensor: out, rows });
  return out;
}

export function weightingBackwardGpu(
  call: Call,
  args: SplineWeightingInputs,
  upstream: Tensor<FloatType>,
  want: ReadonlySet<keyof SplineWeightingGradients>,
): Partial<SplineWeightingGradients> {
  const { weight, basis } = args;
  const [, taps] = basis.shape;
  const grads: Partial<SplineWeightingGradients> = {};
  if (checkIfEmpty(call, args)) {
    const differentiated = { gradX: args.x, gradWeight: weight, gradBasis: basis };
    for (const name of want) grads[name] = call.zeros(differentiated[name].shape, weight.dtype);
    return grads;
  }

  const keys = firstMatrices(call, args);
  if (want.has('gradX') || want.has('gradBasis')) {
    const { cells, rows } = sortedBy(call, args, keys, taps);
    const [x, gradOut] = [
      { tensor: args.x, rows },
      { tensor: upstream, rows },
    ];
    if (want.has('gradX')) {
      grads.gradX = call.empty(args.x.shape, weight.dtype);
      messagesGpu(call, cells, gradOut, transposed(call, weight), { tensor: grads.gradX, rows });
    }
    if (want.has('gradBasis')) grads.gradBasis = gradBasisGpu(call, cells, { x, weight, gradOut }, 0, taps);
  }
  if (want.has('gradWeight')) {
    // Each term counts as an edge with one tap, which is right even if the edges of a cell use different matrices.
    const { cells, rows } = sortedBy(call, args, args.weightIndex, 1);
    const terms = {
      x: { tensor: args.x, rows },
      gradOut: { tensor: upstream, rows },
      entriesPerRow: taps,
    };
    grads.gradWeight = gradWeightGpu(call, cells, terms, weight.shape);
  }
  return grads;
}
