import type { FloatType, Tensor } from '@ops/core';
import { type Call, indexFault, type Kernel, type Launch, stableSort } from '@ops/core/kernel';
import blendSource from './blend.wgsl';
import { channelVectors } from './channels.js';
import edgeBlockSource from './edge-block.wgsl';
import firstMatrixSource from './first-matrix.wgsl';
import gradBasisSource from './grad-basis.wgsl';
import { gradWeightGpu } from './grad-weight.js';
import type { SplineWeightingGradients, SplineWeightingInputs } from './index.js';
import transposeSource from './transpose.wgsl';

const firstMatrixKernel = {
  name: 'first-matrix',
  source: [firstMatrixSource],
  params: { edges: 'u32', supports: 'u32', matrices: 'u32' },
  buffers: { weightIndex: 'read', keys: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

const BLOCKED = { edges: 'u32', supports: 'u32', matrices: 'u32', inVectors: 'u32', columns: 'u32' } as const;

const blendKernel = {
  name: 'blend',
  source: [blendSource, edgeBlockSource],
  params: BLOCKED,
  buffers: { order: 'read', x: 'read', weight: 'read', weightIndex: 'read', basis: 'read', out: 'write' },
} as const satisfies Kernel;

const gradBasisKernel = {
  name: 'grad-basis',
  source: [gradBasisSource, edgeBlockSource],
  params: BLOCKED,
  buffers: {
    order: 'read',
    x: 'read',
    weight: 'read',
    weightIndex: 'read',
    gradOut: 'read',
    gradBasis: 'write',
  },
} as const satisfies Kernel;

const transposeKernel = {
  name: 'transpose',
  source: [transposeSource],
  params: { count: 'u32', rows: 'u32', columns: 'u32' },
  buffers: { matrices: 'read', transposed: 'write' },
} as const satisfies Kernel;

const GROUP_SIZE = 128;
const BLOCK_EDGES = 8;
/** A thread is given about this many loads along Min before the sum is split over more threads. */
const LONGEST_WALK = 48;

const powerOfTwoFrom = (value: number, most: number): number =>
  Math.min(2 ** Math.ceil(Math.log2(Math.max(value, 1))), most);

/** A team of LANES × SPLITS threads for each block of edges: see edge-block.wgsl. */
function blocked({
  weight,
  weightIndex,
}: SplineWeightingInputs): Omit<Launch<typeof blendKernel>, 'buffers'> {
  const [matrices] = weight.shape;
  const [edges, supports] = weightIndex.shape;
  const { inVectors, columns, defines } = channelVectors(weight);
  const LANES = powerOfTwoFrom(columns, GROUP_SIZE);
  const SPLITS = powerOfTwoFrom(inVectors / LONGEST_WALK, GROUP_SIZE / LANES);
  return {
    workgroups: Math.ceil((Math.ceil(edges / BLOCK_EDGES) * LANES * SPLITS) / GROUP_SIZE),
    params: { edges, supports, matrices, inVectors, columns },
    defines: { ...defines, GROUP_SIZE, BLOCK_EDGES, LANES, SPLITS },
  };
}

/**
 * Checks weightIndex, and orders the edges by their first matrix. With a spline basis that one names the
 * edge's cell, and the edges of a cell share all their matrices.
 */
function orderEdges(call: Call, { weight, weightIndex }: SplineWeightingInputs): Tensor<'int32'> {
  const [matrices] = weight.shape;
  const [edges, supports] = weightIndex.shape;
  const keys = call.empty([edges], 'int32');
  call.dispatch(firstMatrixKernel, {
    workgroups: Math.ceil(edges / 256),
    buffers: { weightIndex, keys },
    params: { edges, supports, matrices },
    faults: [indexFault('weightIndex', weightIndex, 0, matrices - 1)],
  });
  const sorted = stableSort(call, keys, matrices);
  keys.dispose();
  sorted.keys.dispose();
  return sorted.values;
}

function blend(
  call: Call,
  args: SplineWeightingInputs,
  order: Tensor<'int32'>,
  out: Tensor<FloatType>,
): void {
  call.dispatch(blendKernel, { ...blocked(args), buffers: { order, ...args, out } });
}

function transposed(call: Call, weight: Tensor<FloatType>): Tensor<FloatType> {
  const [matrices, rows, columns] = weight.shape;
  const out = call.empty([matrices, columns, rows], weight.dtype);
  call.dispatch(transposeKernel, {
    workgroups: Math.ceil(weight.size / 256),
    buffers: { matrices: weight, transposed: out },
    params: { count: weight.size, rows, columns },
  });
  return out;
}

export function weightingGpu(call: Call, args: SplineWeightingInputs, out: Tensor<FloatType>): void {
  blend(call, args, orderEdges(call, args), out);
}

export function weightingBackwardGpu(
  call: Call,
  args: SplineWeightingInputs,
  gradOut: Tensor<FloatType>,
  want: ReadonlySet<keyof SplineWeightingGradients>,
): Partial<SplineWeightingGradients> {
  const { x, weight, basis } = args;
  const order = orderEdges(call, args);
  const grads: Partial<SplineWeightingGradients> = {};
  if (want.has('gradX')) {
    grads.gradX = call.empty(x.shape, x.dtype);
    blend(call, { ...args, x: gradOut, weight: transposed(call, weight) }, order, grads.gradX);
  }
  if (want.has('gradWeight')) grads.gradWeight = gradWeightGpu(call, args, gradOut);
  if (want.has('gradBasis')) {
    const gradBasis = call.empty(basis.shape, basis.dtype);
    call.dispatch(gradBasisKernel, { ...blocked(args), buffers: { order, ...args, gradOut, gradBasis } });
    grads.gradBasis = gradBasis;
  }
  return grads;
}
