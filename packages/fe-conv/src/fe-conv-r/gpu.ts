import type { FloatType, StorageType, Tensor } from '@ops/core';
import { type Call, indexFault, type Kernel, sumRows, vectorDefines } from '@ops/core/kernel';
import type { FeConvRInputs } from './index.js';
import scaleByTypeSource from './scale-by-type.wgsl';
import sumByTypeSource from './sum-by-type.wgsl';

const PARAMS = { allNodes: 'u32', nodes: 'u32', channels: 'u32', typeCount: 'u32', slices: 'u32' } as const;

const scaleByTypeKernel = {
  name: 'scale-by-type',
  source: [scaleByTypeSource],
  params: PARAMS,
  buffers: { field: 'read', types: 'read', filters: 'read', out: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

const sumByTypeKernel = {
  name: 'sum-by-type',
  source: [sumByTypeSource],
  params: { ...PARAMS, spans: 'u32', rounds: 'u32' },
  buffers: { u: 'read', gradOut: 'read', types: 'read', partials: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

const SCALED_CHANNELS = 4;
/** As many as leave sum-by-type.wgsl within the default workgroup memory. */
const SUMMED_CHANNELS = 8;
/** About what a large GPU runs at once. */
const BUSY_WORKGROUPS = 1024;

/** Cuts the channels into equal slices of at most `most`. */
function sliced(
  { u, types, filters }: FeConvRInputs,
  most: number,
): { params: Record<keyof typeof PARAMS, number>; defines: { SLICE: number; Stored: string } } {
  const [, channels, x, y, z] = u.shape;
  // Without channels there is still one slice, which checks the types.
  const slices = Math.max(1, Math.ceil(channels / most));
  return {
    params: { allNodes: types.size, nodes: x * y * z, channels, typeCount: filters.shape[0], slices },
    defines: { SLICE: Math.max(1, Math.ceil(channels / slices)), Stored: vectorDefines(1, u.dtype).Stored },
  };
}

export function scaleByTypeGpu(call: Call, args: FeConvRInputs, out: Tensor<StorageType>): void {
  const { u, types, filters } = args;
  const { params, defines } = sliced(args, SCALED_CHANNELS);
  call.dispatch(scaleByTypeKernel, {
    workgroups: Math.ceil(types.size / 256) * params.slices,
    buffers: { field: u, types, filters, out },
    params,
    defines,
    faults: [indexFault('types', types, 0, params.typeCount - 1)],
  });
}

/** Each span of nodes gives a table of its own, and those are summed in order. */
export function gradFiltersGpu(
  call: Call,
  args: FeConvRInputs,
  gradOut: Tensor<StorageType>,
): Tensor<FloatType> {
  const { u, types, filters } = args;
  const { params, defines } = sliced(args, SUMMED_CHANNELS);
  const groupsPerSpan = params.slices * Math.max(1, Math.ceil(params.typeCount / 256));
  const mostSpans = Math.min(
    Math.ceil(BUSY_WORKGROUPS / groupsPerSpan),
    Math.floor(call.maxBytes / 4 / filters.size),
  );
  const rounds = Math.max(1, Math.ceil(types.size / 256 / mostSpans));
  const spans = Math.ceil(types.size / 256 / rounds);
  const partials = call.empty([spans, ...filters.shape], filters.dtype);
  call.dispatch(sumByTypeKernel, {
    workgroups: spans * groupsPerSpan,
    buffers: { u, gradOut, types, partials },
    params: { ...params, spans, rounds },
    defines,
    faults: [indexFault('types', types, 0, params.typeCount - 1)],
  });
  const gradFilters = call.empty(filters.shape, filters.dtype);
  sumRows(call, partials, gradFilters);
  return gradFilters;
}
