import type { Volume } from './volume.js';

type Reader = (bytes: Uint8Array) => Promise<Volume>;

// Loaded on demand, since their libraries take longer to load than a small job takes to run.
const npy: Reader = async (bytes) => (await import('./npy.js')).readNpy(bytes);
const tiff: Reader = async (bytes) => (await import('./tiff.js')).readTiff(bytes);

/** The reader for a file's extension. A raw volume has none, since it needs a layout too. */
export function readerOf(file: string): Reader | undefined {
  if (/\.npy$/i.test(file)) return npy;
  return /\.tiff?$/i.test(file) ? tiff : undefined;
}
