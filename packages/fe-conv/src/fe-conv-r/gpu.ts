import type { FloatType, StorageType, Tensor } from '@ops/core';
import { type Call, checkIndices, indexFault, type Kernel, sumRows, vectorDefines } from '@ops/core/kernel';
import { countOf } from '../grid.js';
import { TARGET_WORKGROUPS } from '../thresholds.js';
import type { FeConvRInputs } from './check.js';
import scaleByTypeSource from './scale-by-type.wgsl';
import sumByTypeSource from './sum-by-type.wgsl';

const THREADS = 256;
/** A thread of sum-by-type.wgsl loads this many terms in each round. */
const TERMS = 4;

const scaleByTypeKernel = {
  name: 'scale-by-type',
  source: [scaleByTypeSource],
  constants: { THREADS },
  params: { size: 'u32', nodes: 'u32', channels: 'u32', typeCount: 'u32' },
  buffers: { vectors: 'read', scalars: 'read', types: 'read', filters: 'read', out: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

const sumByTypeKernel = {
  name: 'sum-by-type',
  source: [sumByTypeSource],
  constants: { THREADS, TERMS },
  params: {
    allNodes: 'u32',
    nodes: 'u32',
    channels: 'u32',
    typeCount: 'u32',
    spans: 'u32',
    rounds: 'u32',
  },
  buffers: { u: 'read', gradOut: 'read', types: 'read', partials: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

export function scaleByTypeGpu(
  call: Call,
  { u, types, filters }: FeConvRInputs,
  out: Tensor<StorageType>,
): void {
  const [typeCount, channels] = filters.shape;
  if (channels === 0) checkIndices(call, 'types', types, 0, typeCount - 1);
  const nodes = countOf(u.shape.slice(2));
  call.dispatch(scaleByTypeKernel, {
    workgroups: Math.ceil(u.size / (4 * THREADS)),
    buffers: { vectors: u.size >= 4 ? u : undefined, scalars: u, types, filters, out },
    params: { size: u.size, nodes, channels, typeCount },
    defines: {
      Stored: vectorDefines(4, u.dtype).Stored,
      Scalar: vectorDefines(1, u.dtype).Stored,
    },
    faults: [indexFault('types', types, 0, typeCount - 1)],
  });
}

/** Each span of nodes gives a table of its own, and those are summed in order. */
export function gradFiltersGpu(
  call: Call,
  args: FeConvRInputs,
  gradOut: Tensor<StorageType>,
): Tensor<FloatType> {
  const { u, types, filters } = args;
  const [typeCount, channels] = filters.shape;
  if (channels === 0) checkIndices(call, 'types', types, 0, typeCount - 1);
  const groupsPerSpan = channels * Math.max(1, Math.ceil(typeCount / THREADS));
  const maxSpans = Math.min(
    Math.ceil(TARGET_WORKGROUPS / groupsPerSpan),
    Math.floor(call.maxBytes / 4 / filters.size),
  );
  const rounds = Math.max(1, Math.ceil(types.size / (THREADS * TERMS) / maxSpans));
  const spans = Math.ceil(types.size / (THREADS * TERMS) / rounds);
  const partials = call.empty([spans, ...filters.shape], filters.dtype);
  call.dispatch(sumByTypeKernel, {
    workgroups: spans * groupsPerSpan,
    buffers: { u, gradOut, types, partials },
    params: {
      allNodes: types.size,
      nodes: countOf(u.shape.slice(2)),
      channels,
      typeCount,
      spans,
      rounds,
    },
    defines: { Stored: vectorDefines(1, u.dtype).Stored },
    faults: [indexFault('types', types, 0, typeCount - 1)],
  });
  const gradFilters = call.empty(filters.shape, filters.dtype);
  sumRows(call, partials, gradFilters);
  return gradFilters;
}
