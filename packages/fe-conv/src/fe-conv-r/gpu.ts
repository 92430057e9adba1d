import type { FloatType, Tensor } from '@ops/core';
import { type Call, checkIndices, indexFault, type Kernel, segmentedSum, stableSort } from '@ops/core/kernel';
import type { FeConvRInputs } from './index.js';
import nodeProductsSource from './node-products.wgsl';
import scaleByTypeSource from './scale-by-type.wgsl';

const scaleByTypeKernel = {
  name: 'scale-by-type',
  source: [scaleByTypeSource],
  params: { allNodes: 'u32', nodes: 'u32', channels: 'u32', typeCount: 'u32', slices: 'u32' },
  buffers: { field: 'read', types: 'read', filters: 'read', out: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

const nodeProductsKernel = {
  name: 'node-products',
  source: [nodeProductsSource],
  params: { allNodes: 'u32', nodes: 'u32', channels: 'u32', slices: 'u32' },
  buffers: { u: 'read', gradOut: 'read', products: 'write' },
} as const satisfies Kernel;

const MOST_SLICE_CHANNELS = 4;

/** Cuts the channels into equal slices, with a workgroup for each slice of each 256 nodes. */
function sliced({ u, types }: FeConvRInputs): {
  workgroups: number;
  params: { allNodes: number; nodes: number; channels: number; slices: number };
  defines: { SLICE: number };
} {
  const [, channels, x, y, z] = u.shape;
  // Without channels there is still one slice, which checks the types.
  const slices = Math.max(1, Math.ceil(channels / MOST_SLICE_CHANNELS));
  return {
    workgroups: Math.ceil(types.size / 256) * slices,
    params: { allNodes: types.size, nodes: x * y * z, channels, slices },
    defines: { SLICE: Math.max(1, Math.ceil(channels / slices)) },
  };
}

export function scaleByTypeGpu(call: Call, args: FeConvRInputs, out: Tensor<FloatType>): void {
  const { u, types, filters } = args;
  const [typeCount] = filters.shape;
  const { workgroups, params, defines } = sliced(args);
  call.dispatch(scaleByTypeKernel, {
    workgroups,
    buffers: { field: u, types, filters, out },
    params: { ...params, typeCount },
    defines,
    faults: [indexFault('types', types, 0, typeCount - 1)],
  });
}

/** Each node's products become one row, and the rows are summed by type. */
export function gradFiltersGpu(
  call: Call,
  args: FeConvRInputs,
  gradOut: Tensor<FloatType>,
): Tensor<FloatType> {
  const { u, types, filters } = args;
  const [typeCount, channels] = filters.shape;
  checkIndices(call, 'types', types, 0, typeCount - 1);
  const products = call.empty([types.size, channels], u.dtype);
  call.dispatch(nodeProductsKernel, { ...sliced(args), buffers: { u, gradOut, products } });
  const { keys, values: order } = stableSort(call, types, typeCount);
  return segmentedSum(call, { values: products, keys, order }, typeCount);
}
