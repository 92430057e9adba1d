import { readerOf } from '../../../../packages/fe-conv/examples/scan/formats.js';
import { RAW_TYPES, readRaw } from '../../../../packages/fe-conv/examples/scan/raw.js';
import type { Size, Volume } from '../../../../packages/fe-conv/examples/scan/volume.js';
import { formatCount } from '../format.js';
import { parseFile } from '../worker/job.js';
import type { Settings } from './types.js';

function readHeaderless(bytes: Uint8Array, { rawSize, dtype = 'uint8' }: Settings): Volume {
  const values = bytes.length / RAW_TYPES[dtype].width;
  const size = rawSize ? rawSize.split(/[\s,x×]+/).map(Number) : Array(3).fill(Math.round(Math.cbrt(values)));
  if (size.length !== 3 || !size.every((side) => Number.isInteger(side) && side > 0))
    throw new Error('its size must be three positive integers, such as 100,100,50');
  if (size[0] * size[1] * size[2] === values) return readRaw(bytes, { size: size as Size, dtype });
  const expected = rawSize ? size.join('×') : 'a cube of';
  throw new Error(
    `its ${formatCount(bytes.length)} bytes are not ${expected} ${dtype} values. Set its size and type above.`,
  );
}

export const readVolume = (file: File, settings: Settings): Promise<Volume> =>
  parseFile(file, (bytes) => readerOf(file.name)?.(bytes) ?? readHeaderless(bytes, settings));

/** The middle of a volume, with no side longer than `longest`. */
export function crop({ size, greyAt }: Volume, longest: number): Volume {
  const kept = size.map((side) => Math.min(side, longest)) as Size;
  const [left, front, bottom] = size.map((side, axis) => (side - kept[axis]) >> 1);
  return { size: kept, greyAt: (x, y, z) => greyAt(left + x, front + y, bottom + z) };
}
