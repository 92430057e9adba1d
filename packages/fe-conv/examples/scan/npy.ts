import { parseNpy } from 'numpy-ts/core';
import type { Volume } from './volume.js';

/** The array is indexed [x, y, z], whichever order it is stored in. */
export function readNpy(bytes: Uint8Array): Volume {
  const { shape, dtype, data } = parseNpy(bytes);
  if (shape.length !== 3 || shape.includes(0)) {
    throw new Error(
      `its array must have three axes, none of them empty, but has shape (${shape.join(', ')})`,
    );
  }
  if (dtype.startsWith('complex')) throw new Error(`its array must be real, but is ${dtype}`);
  const [sizeX, sizeY, sizeZ] = shape;
  // A copy, since the library reuses an array's memory once the array is collected.
  const greys = data.slice();
  return { size: [sizeX, sizeY, sizeZ], greyAt: (x, y, z) => Number(greys[(x * sizeY + y) * sizeZ + z]) };
}
