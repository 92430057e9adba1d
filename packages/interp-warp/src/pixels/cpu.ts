import type { StorageType, Tensor } from '@ops/core';
import type { Call, Raster } from '@ops/core/kernel';

/** Visits each colour byte of a raster, and its element of the [3, H, W] planes. */
function forEachColour({ words, width }: Raster, visit: (byte: number, element: number) => void): void {
  const [height, pitch] = words.shape;
  for (let channel = 0; channel < 3; channel++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        visit(4 * (y * pitch + x) + channel, (channel * height + y) * width + x);
    }
  }
}

export function unpackCpu(call: Call, raster: Raster, image: Tensor<'float32'>): void {
  const bytes = new Uint8Array(call.array(raster.words).buffer);
  const planes = call.array(image);
  forEachColour(raster, (byte, element) => {
    planes[element] = bytes[byte] / 255;
  });
}

export function packCpu(call: Call, image: Tensor<StorageType>, raster: Raster): void {
  const bytes = new Uint8ClampedArray(call.array(raster.words).buffer).fill(255);
  const planes = call.array(image);
  forEachColour(raster, (byte, element) => {
    bytes[byte] = Math.round(255 * planes[element]);
  });
}
