import { extensionOf, type UserFile } from './files.js';

/** Its values are in C order, whichever order the file has. */
export interface RealArray {
  shape: readonly number[];
  at(index: number): number;
}

export const isNumpyFile = (file: UserFile): boolean => ['npy', 'npz'].includes(extensionOf(file));

/** A .npy file, or a .npz archive of one array. Axes of length 1 are dropped, first ones first, to leave `axes` of them. */
export async function parseNumpy(file: UserFile, bytes: Uint8Array, axes: number): Promise<RealArray> {
  // Loaded on demand, since that takes longer than a small job.
  const { parseNpy, parseNpz } = await import('numpy-ts/core');
  const arrays =
    extensionOf(file) === 'npz' ? (await parseNpz(bytes)).arrays : new Map([['', parseNpy(bytes)]]);
  if (arrays.size !== 1)
    throw new Error(
      `it holds ${arrays.size} arrays (${[...arrays.keys()].join(', ')}); save the one that you mean with numpy.save`,
    );
  const [array] = arrays.values();
  if (array.dtype.startsWith('complex')) throw new Error(`its array must be real, but is ${array.dtype}`);

  const shape = [...array.shape];
  while (shape.length > axes && shape.includes(1)) shape.splice(shape.indexOf(1), 1);
  if (shape.length !== axes)
    throw new Error(`its array must have ${axes} axes, but has shape (${array.shape.join(', ')})`);
  // A copy, since the library reuses an array's memory once the array is collected.
  const values = array.data.slice();
  return { shape, at: (index) => Number(values[index]) };
}
