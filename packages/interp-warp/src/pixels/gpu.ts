import type { StorageType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { elementOf } from '../tiles.js';
import packSource from './pack.wgsl';
import unpackSource from './unpack.wgsl';

const unpackKernel = {
  name: 'unpack-pixels',
  source: [unpackSource],
  params: { pixels: 'u32' },
  buffers: { words: 'read', image: 'write' },
} as const satisfies Kernel;

const packKernel = {
  name: 'pack-pixels',
  source: [packSource],
  params: { pixels: 'u32' },
  buffers: { image: 'read', words: 'write' },
} as const satisfies Kernel;

export function unpackGpu(call: Call, words: Tensor<'int32'>, image: Tensor<'float32'>): void {
  call.dispatch(unpackKernel, {
    workgroups: Math.ceil(words.size / 256),
    buffers: { words, image },
    params: { pixels: words.size },
  });
}

export function packGpu(call: Call, image: Tensor<StorageType>, words: Tensor<'int32'>): void {
  call.dispatch(packKernel, {
    workgroups: Math.ceil(words.size / 256),
    buffers: { image, words },
    params: { pixels: words.size },
    defines: { Element: elementOf(image.dtype) },
  });
}
