import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Kernel, vectorDefines } from '@ops/core/kernel';
import mixSource from './mix.wgsl';
import scaleFlowSource from './scale-flow.wgsl';

const scaleFlowKernel = {
  name: 'scale-flow',
  source: [scaleFlowSource],
  params: { count: 'u32', factor: 'f32' },
  buffers: { first: 'read', out: 'write' },
} as const satisfies Kernel;

const mixKernel = {
  name: 'mix',
  source: [mixSource],
  params: { count: 'u32', factor: 'f32' },
  buffers: { first: 'read', second: 'read', out: 'write' },
} as const satisfies Kernel;

/** A factor past float32 would be infinite, and turn a vector of 0 into NaN. */
const LARGEST_FACTOR = 1e38;

function elementwise<D extends FloatType>(
  call: Call,
  kernel: Kernel,
  factor: number,
  first: Tensor<D>,
  second?: Tensor<D>,
): Tensor<D> {
  const out = call.empty(first.shape, first.dtype);
  const defines = vectorDefines(out.size);
  const count = out.size / defines.WIDTH;
  call.dispatch(kernel, {
    workgroups: Math.ceil(count / 256),
    buffers: { first, second, out },
    params: { count, factor },
    defines,
  });
  return out;
}

export function scaleFlowGpu<D extends FloatType>(call: Call, flow: Tensor<D>, factor: number): Tensor<D> {
  return elementwise(call, scaleFlowKernel, Math.max(factor, -LARGEST_FACTOR), flow);
}

export function mixGpu<D extends FloatType>(
  call: Call,
  first: Tensor<D>,
  second: Tensor<D>,
  t: number,
): Tensor<D> {
  return elementwise(call, mixKernel, t, first, second);
}
