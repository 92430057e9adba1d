import type { Tensor } from '@ops/core';
import type { Kernel } from '@ops/core/kernel';
import framesSource from '../../frames.wgsl';
import { SHAPE_PARAMS } from '../../matrix-gpu.js';
import commonSource from './common.wgsl';

export type Floats = Tensor<'float32'>;

/** The `Params` of common.wgsl. */
const PARAMS = {
  ...SHAPE_PARAMS,
  frames: 'u32',
  blocks: 'u32',
  firstRepeat: 'u32',
  lambda: 'f32',
  iteration: 'u32',
  step: 'u32',
} as const;

export type Params = Record<keyof typeof PARAMS, number>;

export function adjustKernel<const Buffers extends Kernel['buffers']>(
  name: string,
  source: string[],
  buffers: Buffers,
): Pick<Kernel, 'name' | 'source'> & { params: typeof PARAMS; buffers: Buffers } {
  return { name, source: [...source, commonSource, framesSource], params: PARAMS, buffers };
}
