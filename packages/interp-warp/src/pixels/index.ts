import { type Device, OpsError, type StorageType, type Tensor } from '@ops/core';
import { operate, operateAsync, type Signature } from '@ops/core/kernel';
import { packCpu, unpackCpu } from './cpu.js';
import { packGpu, unpackGpu } from './gpu.js';

/** Rows of RGBA bytes, as in an `ImageData` or a decoded PNG. */
export interface Pixels<Data extends Uint8Array | Uint8ClampedArray = Uint8Array | Uint8ClampedArray> {
  data: Data;
  width: number;
  height: number;
}

const FROM: Signature = { name: 'fromPixels', inputs: ['words'], options: [] };
const TO: Signature = { name: 'toPixels', inputs: ['image'], options: [] };

/** An image shaped [1, 3, H, W], in 0 to 1. Alpha is dropped. The bytes are uploaded, and unpacked on the device. */
export function fromPixels(device: Device, source: Pixels): Tensor<'float32'> {
  if (typeof device?.tensor !== 'function')
    throw new OpsError('option', 'fromPixels: the first argument must be a device');
  const { data, width, height } = source ?? {};
  if (!/^Uint8(Clamped)?Array$/.test(data?.[Symbol.toStringTag])) {
    throw new OpsError(
      'dtype',
      'fromPixels: source.data must be RGBA bytes, in a Uint8Array or a Uint8ClampedArray',
    );
  }
  if (
    ![width, height].every((side) => Number.isInteger(side) && side >= 0) ||
    data.length !== 4 * width * height
  ) {
    throw new OpsError(
      'shape',
      `fromPixels: source.data has ${data.length} bytes, which is not ${width}x${height} RGBA`,
    );
  }

  // Words must be aligned, which a view of a larger buffer need not be.
  const bytes = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  const words = device.tensor(new Int32Array(bytes.buffer, bytes.byteOffset, width * height), [
    height,
    width,
  ]);
  try {
    return operate(FROM, { words }, undefined, (call) => {
      call.inputs.int('words', ['H', 'W']);
      const image = call.empty([1, 3, height, width], 'float32');
      (call.device.backend === 'cpu' ? unpackCpu : unpackGpu)(call, words, image);
      return image;
    });
  } finally {
    words.dispose();
  }
}

/** The opaque pixels of an image shaped [1, 3, H, W]. Values are clamped to 0 to 1; NaN is 0. */
export function toPixels(image: Tensor<StorageType>): Promise<Pixels<Uint8ClampedArray<ArrayBuffer>>> {
  return operateAsync(TO, { image }, undefined, async (call) => {
    const [, , height, width] = call.inputs.floatOrHalf('image', [1, 3, 'H', 'W']).shape;
    const words = call.empty([height, width], 'int32');
    (call.device.backend === 'cpu' ? packCpu : packGpu)(call, image, words);
    return { data: new Uint8ClampedArray((await words.read()).buffer), width, height };
  });
}
