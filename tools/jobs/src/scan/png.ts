import { convertIndexedToRgb, decode } from 'fast-png';
import { type Slice, sliceOf } from './volume.js';

export function parsePngSlice(bytes: Uint8Array): Slice {
  const png = decode(bytes);
  const { width, height, depth, channels, data, palette } = png;
  if (palette) return sliceOf(width, height, convertIndexedToRgb(png), palette[0].length);
  // Grey with alpha.
  if (channels === 2) return { width, height, greyAt: (x, y) => data[2 * (y * width + x)] };
  if (depth >= 8) return sliceOf(width, height, data, channels);
  // The library leaves a mask's pixels packed, from the highest bit, with each row starting a byte.
  const rowBytes = Math.ceil((width * depth) / 8);
  const greyAt = (x: number, y: number): number =>
    (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) % 8))) & (2 ** depth - 1);
  return { width, height, greyAt };
}
