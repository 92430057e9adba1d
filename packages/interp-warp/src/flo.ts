import { OpsError, type OpsErrorCode } from '@ops/core';
import { checkAttached } from './detached.js';

/** One flow field in pixels, shaped [1, 2, H, W]: the plane of u (to the right), then that of v (down). */
export interface Flow {
  data: Float32Array<ArrayBuffer>;
  shape: [1, 2, number, number];
}

/** This is the bytes 'PIEH', read as a little-endian float. */
const MAGIC = 202021.25;
const HEADER_BYTES = 12;
const MAX_SIDE = 99_999;

const isSide = (length: number): boolean => Number.isInteger(length) && length >= 1 && length <= MAX_SIDE;

/** Reads a Middlebury .flo file. Unknown vectors, those beyond 1e9 or NaN, are kept as they are. */
export function readFlo(bytes: Uint8Array | ArrayBuffer): Flow {
  const refuse = (problem: string): never => {
    throw new OpsError('format', `readFlo: ${problem}`);
  };
  const kind = Object.prototype.toString.call(bytes).slice('[object '.length, -1);
  if (!ArrayBuffer.isView(bytes) && !kind.endsWith('ArrayBuffer'))
    refuse(`expected the bytes of a file, in a Uint8Array or an ArrayBuffer, but got ${kind}`);
  checkAttached('readFlo', 'bytes', bytes);
  const file = ArrayBuffer.isView(bytes)
    ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new DataView(bytes);
  if (file.byteLength < HEADER_BYTES || file.getFloat32(0, true) !== MAGIC) {
    refuse("the file does not start with 'PIEH' and a size, so it is not a .flo file");
  }
  const width = file.getInt32(4, true);
  const height = file.getInt32(8, true);
  if (!isSide(width) || !isSide(height))
    refuse(`each side must be 1 to ${MAX_SIDE}, but the size is ${width}x${height}`);
  const pixels = width * height;
  const needed = HEADER_BYTES + 8 * pixels;
  if (file.byteLength !== needed)
    refuse(`${width}x${height} needs ${needed} bytes, but the file has ${file.byteLength}`);

  const data = new Float32Array(2 * pixels);
  for (let pixel = 0; pixel < pixels; pixel++) {
    data[pixel] = file.getFloat32(HEADER_BYTES + 8 * pixel, true);
    data[pixels + pixel] = file.getFloat32(HEADER_BYTES + 8 * pixel + 4, true);
  }
  return { data, shape: [1, 2, height, width] };
}

function checkFlow(flow: { data: ArrayLike<number>; shape: readonly number[] }): void {
  const refuse = (code: OpsErrorCode, problem: string): never => {
    throw new OpsError(code, `writeFlo: ${problem}`);
  };
  const { data, shape } = flow ?? {};
  if (typeof data?.length !== 'number') {
    const advice = 'for a tensor, pass { data: await tensor.read(), shape: tensor.shape }';
    refuse('dtype', `expected { data, shape } with an array of numbers as data; ${advice}`);
  }
  checkAttached('writeFlo', 'data', data);

  const expected = `shape must be [1, 2, H, W] with sides from 1 to ${MAX_SIDE}`;
  if (typeof shape?.every !== 'function' || !shape.every((length) => typeof length === 'number'))
    refuse('shape', `${expected}, but is not an array of numbers`);
  const [batch, planes, height, width] = shape;
  if (shape.length !== 4 || batch !== 1 || planes !== 2 || !isSide(height) || !isSide(width))
    refuse('shape', `${expected}, but is [${shape.join(', ')}]`);
  if (data.length !== 2 * width * height)
    refuse('shape', `data has ${data.length} elements, but its shape needs ${2 * width * height}`);
  for (let i = 0; i < data.length; i++) {
    if (typeof data[i] !== 'number')
      refuse('dtype', `data[${i}] must be a number, but is of type ${typeof data[i]}`);
  }
}

/** Writes one flow field, shaped [1, 2, H, W], as a Middlebury .flo file. */
export function writeFlo(flow: {
  data: ArrayLike<number>;
  shape: readonly number[];
}): Uint8Array<ArrayBuffer> {
  checkFlow(flow);
  const { data, shape } = flow;
  const [, , height, width] = shape;
  const pixels = width * height;
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + 8 * pixels));
  file.setFloat32(0, MAGIC, true);
  file.setInt32(4, width, true);
  file.setInt32(8, height, true);
  for (let pixel = 0; pixel < pixels; pixel++) {
    file.setFloat32(HEADER_BYTES + 8 * pixel, data[pixel], true);
    file.setFloat32(HEADER_BYTES + 8 * pixel + 4, data[pixels + pixel], true);
  }
  return new Uint8Array(file.buffer);
}
