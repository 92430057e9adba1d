import type { Pixels } from '@ops/interp-warp';
import { encode } from 'fast-png';

export const pngOf = ({ data, width, height }: Pixels): Uint8Array => encode({ data, width, height });

/** A PNG whose pixels have the red, green and blue that `colourAt` gives. */
export function paint(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number[],
): Uint8Array {
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++)
    data.set(colourAt(pixel % width, Math.floor(pixel / width)), 4 * pixel);
  return pngOf({ data, width, height });
}
