import type { Size } from '@ops/synthetic/cell';
import type { Volume } from './volume.js';

export const RAW_TYPES = {
  uint8: { width: 1, getter: 'getUint8' },
  int8: { width: 1, getter: 'getInt8' },
  uint16: { width: 2, getter: 'getUint16' },
  int16: { width: 2, getter: 'getInt16' },
  uint32: { width: 4, getter: 'getUint32' },
  int32: { width: 4, getter: 'getInt32' },
  float32: { width: 4, getter: 'getFloat32' },
  float64: { width: 8, getter: 'getFloat64' },
} as const;

export interface RawLayout {
  size?: Size;
  dtype?: keyof typeof RAW_TYPES;
  bigEndian?: boolean;
}

/** Values without a header: x runs fastest, then y, then z. */
export function readRaw(bytes: Uint8Array, { size, dtype = 'uint8', bigEndian }: RawLayout): Volume {
  if (!size) throw new Error('it is not a TIFF, a PNG or a .npy, and a raw volume needs --size X,Y,Z');
  const [sizeX, sizeY, sizeZ] = size;
  const { width, getter } = RAW_TYPES[dtype];
  const needed = sizeX * sizeY * sizeZ * width;
  if (bytes.length !== needed) {
    throw new Error(`it has ${bytes.length} bytes, but --size ${size} needs ${needed} with --dtype ${dtype}`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return { size, greyAt: (x, y, z) => view[getter](((z * sizeY + y) * sizeX + x) * width, !bigEndian) };
}
