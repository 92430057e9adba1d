import type { StorageType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';

export function unpackCpu(call: Call, words: Tensor<'int32'>, image: Tensor<'float32'>): void {
  const bytes = new Uint8Array(call.array(words).buffer);
  const planes = call.array(image);
  for (let pixel = 0; pixel < words.size; pixel++) {
    for (let channel = 0; channel < 3; channel++)
      planes[channel * words.size + pixel] = bytes[4 * pixel + channel] / 255;
  }
}

export function packCpu(call: Call, image: Tensor<StorageType>, words: Tensor<'int32'>): void {
  const bytes = new Uint8ClampedArray(call.array(words).buffer).fill(255);
  const planes = call.array(image);
  for (let pixel = 0; pixel < words.size; pixel++) {
    for (let channel = 0; channel < 3; channel++)
      bytes[4 * pixel + channel] = Math.round(255 * planes[channel * words.size + pixel]);
  }
}
