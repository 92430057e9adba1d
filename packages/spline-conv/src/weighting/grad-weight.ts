import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Kernel, segmentedSum, segmentStarts, stableSort } from '@ops/core/kernel';
import { channelVectors } from './channels.js';
import gradWeightSource from './grad-weight.wgsl';
import type { SplineWeightingInputs } from './index.js';

const gradWeightKernel = {
  name: 'grad-weight',
  source: [gradWeightSource],
  params: { supports: 'u32', matrices: 'u32', inVectors: 'u32', columns: 'u32', chunk: 'u32', pieces: 'u32' },
  buffers: {
    terms: 'read',
    ends: 'read',
    x: 'read',
    basis: 'read',
    gradOut: 'read',
    partials: 'write',
    partialMatrix: 'write',
  },
} as const satisfies Kernel;

const SHORTEST_CHUNK = 128;
const PARTIALS_BYTES = 32 * 2 ** 20;

/**
 * Sorts the (edge, support) terms by matrix, and cuts the list at every matrix and every `chunk` terms. Each
 * piece gives a partial gradient, so the work is even however the edges crowd; then the pieces are summed.
 */
export function gradWeightGpu(
  call: Call,
  args: SplineWeightingInputs,
  gradOut: Tensor<FloatType>,
): Tensor<FloatType> {
  const { x, weight, basis, weightIndex } = args;
  const [matrices, ins, outs] = weight.shape;
  if (weight.size === 0 || basis.size === 0) return call.zeros(weight.shape, weight.dtype);
  const sorted = stableSort(call, weightIndex, matrices);
  // A matrix's terms end where those of the next begin.
  const ends = segmentStarts(call, sorted.keys, matrices - 1, 1);

  const matrixBytes = 4 * ins * outs;
  const spareBytes = Math.min(PARTIALS_BYTES, call.maxBytes - matrices * matrixBytes);
  const chunk = Math.max(SHORTEST_CHUNK, Math.ceil(basis.size / (1 + Math.floor(spareBytes / matrixBytes))));
  const pieces = matrices + Math.ceil(basis.size / chunk) - 1;
  const partials = call.empty([pieces, ins, outs], weight.dtype);
  const partialMatrix = call.empty([pieces], 'int32');

  const { inVectors, columns, defines } = channelVectors(weight);
  call.dispatch(gradWeightKernel, {
    workgroups: Math.ceil((pieces * inVectors * columns) / 128),
    buffers: { terms: sorted.values, ends, x, basis, gradOut, partials, partialMatrix },
    params: { supports: basis.shape[1], matrices, inVectors, columns, chunk, pieces },
    defines,
  });
  return segmentedSum(call, { values: partials, keys: partialMatrix }, matrices);
}
