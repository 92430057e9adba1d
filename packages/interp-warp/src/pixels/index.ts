import type { Device, StorageType, Tensor } from '@ops/core';
import {
  type Call,
  type Canvas,
  type ImageSource,
  importPixels,
  operate,
  operateAsync,
  operateOn,
  presentPixels,
  type Raster,
  type Signature,
} from '@ops/core/kernel';
import { checkAttached } from '../detached.js';
import { packCpu, unpackCpu } from './cpu.js';
import { packGpu, unpackGpu } from './gpu.js';

/** Rows of RGBA bytes, as in an `ImageData` or a decoded PNG. */
export interface Pixels<Data extends Uint8Array | Uint8ClampedArray = Uint8Array | Uint8ClampedArray> {
  data: Data;
  width: number;
  height: number;
}

type Bytes = Pixels['data'];

const FROM: Signature = { name: 'fromPixels', inputs: ['words'], options: [] };
const TO: Signature = { name: 'toPixels', inputs: ['image'], options: ['into'] };
const DRAW: Signature = { name: 'drawImage', inputs: ['image'], options: [] };

function checkBytes(call: Call, who: string, name: string, { data, width, height }: Pixels): void {
  if (!ArrayBuffer.isView(data) || !/^Uint8(Clamped)?Array$/.test(data[Symbol.toStringTag])) {
    call.fail('dtype', `${name} must be RGBA bytes, in a Uint8Array or a Uint8ClampedArray`);
  }
  checkAttached(who, name, data);
  if (![width, height].every((length) => Number.isInteger(length) && length >= 0)) {
    call.fail('shape', 'width and height must be whole numbers of pixels');
  }
  if (data.length !== 4 * width * height) {
    call.fail('shape', `${name} has ${data.length} bytes, which is not ${width}x${height} RGBA`);
  }
}

function upload(call: Call, { data, width, height }: Pixels): Raster {
  // Words must be aligned, which a view of a larger buffer need not be.
  const bytes = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  const words = call.empty([height, width], 'int32');
  words.write(new Int32Array(bytes.buffer, bytes.byteOffset, words.size));
  return { words, width };
}

function unpack(call: Call, raster: Raster): Tensor<'float32'> {
  const image = call.empty([1, 3, raster.words.shape[0], raster.width], 'float32');
  (call.device.backend === 'cpu' ? unpackCpu : unpackGpu)(call, raster, image);
  return image;
}

function pack(call: Call, image: Tensor<StorageType>, raster: Raster): void {
  (call.device.backend === 'cpu' ? packCpu : packGpu)(call, image, raster);
}

/**
 * An image shaped [1, 3, H, W], in 0 to 1, from RGBA bytes or a browser's bitmap, video frame or canvas. Alpha is
 * dropped. On WebGPU, a browser's image does not pass through host memory.
 */
export function fromPixels(device: Device, source: Pixels | ImageSource): Tensor<'float32'> {
  if ('data' in Object(source)) {
    return operateOn(FROM, device, undefined, (call) => {
      const pixels = source as Pixels;
      checkBytes(call, FROM.name, 'source.data', pixels);
      call.fits([1, 3, pixels.height, pixels.width], 'float32');
      return unpack(call, upload(call, pixels));
    });
  }
  const raster = importPixels(FROM.name, device, source as ImageSource);
  try {
    return operate(FROM, { words: raster.words }, undefined, (call) => {
      call.inputs.int('words', ['H', 'pitch']);
      return unpack(call, raster);
    });
  } finally {
    raster.words.dispose();
  }
}

async function download(words: Tensor<'int32'>, into: Bytes | undefined): Promise<Bytes> {
  if (!into) return new Uint8ClampedArray((await words.read()).buffer);
  if (into.byteOffset % 4 === 0) {
    await words.read({ into: new Int32Array(into.buffer, into.byteOffset, words.size) });
    return into;
  }
  // A view that is not aligned cannot be seen as words, so it costs a copy.
  const { buffer } = await words.read();
  checkAttached(TO.name, 'into', into);
  into.set(new Uint8Array(buffer));
  return into;
}

/** Fills `into`, which must have 4 · W · H bytes, and returns it as `data`. Reusing one array is faster than a new one. */
export function toPixels<Into extends Uint8Array | Uint8ClampedArray>(
  image: Tensor<StorageType>,
  options: { into: Into },
): Promise<Pixels<Into>>;
/** The opaque pixels of an image shaped [1, 3, H, W]. Values are clamped to 0 to 1; NaN is 0. */
export function toPixels(image: Tensor<StorageType>): Promise<Pixels<Uint8ClampedArray<ArrayBuffer>>>;
export function toPixels(image: Tensor<StorageType>, given?: { into?: Bytes }): Promise<Pixels> {
  // `images.map(toPixels)` passes an index.
  const options = typeof given === 'number' ? undefined : given;
  return operateAsync(TO, { image }, options, async (call) => {
    const [, , height, width] = call.inputs.floatOrHalf('image', [1, 3, 'H', 'W']).shape;
    const into = options?.into;
    if (into !== undefined) checkBytes(call, TO.name, 'into', { data: into, width, height });
    const words = call.empty([height, width], 'int32');
    pack(call, image, { words, width });
    return { data: await download(words, into), width, height };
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
