import { type Device, OpsError, type StorageType, type Tensor } from '@ops/core';
import {
  type Call,
  type Canvas,
  type ImageSource,
  importPixels,
  operate,
  operateAsync,
  presentPixels,
  type Raster,
  type Signature,
} from '@ops/core/kernel';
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
const DRAW: Signature = { name: 'drawImage', inputs: ['image'], options: [] };

function upload(device: Device, { data, width, height }: Pixels): Raster {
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
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, width * height);
  return { words: device.tensor(words, [height, width]), width };
}

function pack(call: Call, image: Tensor<StorageType>, raster: Raster): void {
  (call.device.backend === 'cpu' ? packCpu : packGpu)(call, image, raster);
}

/**
 * An image shaped [1, 3, H, W], in 0 to 1, from RGBA bytes or a browser's bitmap, video frame or canvas. Alpha is
 * dropped. On WebGPU, a browser's image does not pass through host memory.
 */
export function fromPixels(device: Device, source: Pixels | ImageSource): Tensor<'float32'> {
  if (typeof device?.tensor !== 'function')
    throw new OpsError('option', 'fromPixels: the first argument must be a device');
  const raster =
    'data' in Object(source)
      ? upload(device, source as Pixels)
      : importPixels(FROM.name, device, source as ImageSource);
  try {
    return operate(FROM, { words: raster.words }, undefined, (call) => {
      const [height] = call.inputs.int('words', ['H', 'pitch']).shape;
      const image = call.empty([1, 3, height, raster.width], 'float32');
      (call.device.backend === 'cpu' ? unpackCpu : unpackGpu)(call, raster, image);
      return image;
    });
  } finally {
    raster.words.dispose();
  }
}

/** The opaque pixels of an image shaped [1, 3, H, W]. Values are clamped to 0 to 1; NaN is 0. */
export function toPixels(image: Tensor<StorageType>): Promise<Pixels<Uint8ClampedArray<ArrayBuffer>>> {
  return operateAsync(TO, { image }, undefined, async (call) => {
    const [, , height, width] = call.inputs.floatOrHalf('image', [1, 3, 'H', 'W']).shape;
    const words = call.empty([height, width], 'int32');
    pack(call, image, { words, width });
    return { data: new Uint8ClampedArray((await words.read()).buffer), width, height };
  });
}

/**
 * Shows what `toPixels` would give on a canvas, which is resized to fit. On WebGPU it takes the canvas's `webgpu`
 * context, and nothing passes through host memory; on the CPU backend, its `2d` one.
 */
export function drawImage(image: Tensor<StorageType>, canvas: Canvas): void {
  operate(DRAW, { image }, undefined, (call) => {
    const [, , height, width] = call.inputs.floatOrHalf('image', [1, 3, 'H', 'W']).shape;
    presentPixels(call, canvas, { width, height }, (raster) => pack(call, image, raster));
  });
}
