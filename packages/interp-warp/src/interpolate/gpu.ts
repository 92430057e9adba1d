import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Kernel, vectorDefines } from '@ops/core/kernel';
import { THREADS } from '../constants.js';
import mixSource from './mix.wgsl';

const mixKernel = {
  name: 'mix',
  source: [mixSource],
  params: { count: 'u32', t: 'f32' },
  buffers: { first: 'read', second: 'read', out: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

export function mixGpu<D extends FloatType>(
  call: Call,
  first: Tensor<D>,
  second: Tensor<D>,
  t: number,
): Tensor<D> {
  const out = call.empty(first.shape, first.dtype);
  const defines = vectorDefines(out.size);
  const count = out.size / defines.WIDTH;
  call.dispatch(mixKernel, {
    workgroups: Math.ceil(count / THREADS),
    buffers: { first, second, out },
    params: { count, t },
    defines,
  });
  return out;
}
