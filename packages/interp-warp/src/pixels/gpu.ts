import type { StorageType, Tensor } from '@ops/core';
import { type Call, type Kernel, type Launch, type Raster, vectorDefines } from '@ops/core/kernel';
import { THREADS } from '../constants.js';
import packSource from './pack.wgsl';
import rasterSource from './raster.wgsl';
import unpackSource from './unpack.wgsl';

const PARAMS = { pixels: 'u32', width: 'u32', pitch: 'u32' } as const;

const unpackKernel = {
  name: 'unpack-pixels',
  source: [unpackSource, rasterSource],
  params: PARAMS,
  buffers: { words: 'read', image: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

const packKernel = {
  name: 'pack-pixels',
  source: [packSource, rasterSource],
  params: PARAMS,
  buffers: { image: 'read', words: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

function launchOf({ words, width }: Raster, image: Tensor<StorageType>): Launch<typeof packKernel> {
  const pixels = image.size / 3;
  return {
    workgroups: Math.ceil(pixels / THREADS),
    buffers: { words, image },
    params: { pixels, width, pitch: words.shape[1] },
  };
}

export function unpackGpu(call: Call, raster: Raster, image: Tensor<'float32'>): void {
  call.dispatch(unpackKernel, launchOf(raster, image));
}

export function packGpu(call: Call, image: Tensor<StorageType>, raster: Raster): void {
  const { Stored } = vectorDefines(1, image.dtype);
  call.dispatch(packKernel, { ...launchOf(raster, image), defines: { Stored } });
}
