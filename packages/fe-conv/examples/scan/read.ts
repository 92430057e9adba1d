import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { type RawLayout, readRaw } from './raw.js';
import { type Cell, cellOf, forEachVoxel, type Volume } from './volume.js';

export interface ScanFlags extends RawLayout {
  threshold?: number;
  invert?: boolean;
}

type Reader = (bytes: Uint8Array) => Promise<Volume>;

// Loaded on demand, since their libraries take longer to load than a small job takes to run.
const npy: Reader = async (bytes) => (await import('./npy.js')).readNpy(bytes);
const tiff: Reader = async (bytes) => (await import('./tiff.js')).readTiff(bytes);
const READERS: Partial<Record<string, Reader>> = { '.npy': npy, '.tif': tiff, '.tiff': tiff };

export async function readVolume(file: string, layout: RawLayout): Promise<Volume> {
  const bytes = readFileSync(file);
  const read = READERS[extname(file).toLowerCase()];
  if (/\.npz$/i.test(file)) throw new Error('it is an archive of arrays; save the one array with numpy.save');
  if (!read) return readRaw(bytes, layout);
  if (layout.dtype || layout.bigEndian) throw new Error('--dtype and --big-endian are only for raw volumes');
  const volume = await read(bytes);
  if (layout.size && String(layout.size) !== String(volume.size)) {
    throw new Error(`it has ${volume.size} voxels, but --size is ${layout.size}`);
  }
  return volume;
}

function greyRange({ size, greyAt }: Volume): [darkest: number, brightest: number] {
  let [darkest, brightest] = [Infinity, -Infinity];
  forEachVoxel(size, (x, y, z) => {
    const grey = greyAt(x, y, z);
    if (!Number.isFinite(grey)) throw new Error(`voxel ${x},${y},${z} is ${grey}`);
    darkest = Math.min(darkest, grey);
    brightest = Math.max(brightest, grey);
  });
  return [darkest, brightest];
}

function segment(volume: Volume, flags: ScanFlags): Cell {
  const [darkest, brightest] = greyRange(volume);
  // A volume of one value has no middle: take it for a mask.
  const threshold = flags.threshold ?? (darkest < brightest ? (darkest + brightest) / 2 : 0.5);
  const cell = cellOf(
    volume.size,
    (x, y, z) => volume.greyAt(x, y, z) >= threshold !== Boolean(flags.invert),
  );

  const [low, high, cut] = [darkest, brightest, threshold].map((grey) => Number(grey.toPrecision(7)));
  console.log(`scan     values from ${low} to ${high}; solid ${flags.invert ? 'below' : 'from'} ${cut}`);
  if (cell.solidCount === 0 || cell.solidCount === cell.voxels.length) {
    const left = cell.solidCount === 0 ? 'no solid' : 'nothing but solid';
    console.warn(`warning: threshold ${cut} leaves ${left}, since the values run from ${low} to ${high}`);
  }
  return cell;
}

/** Reads a scan and cuts it at its threshold, and says what it found. */
export async function readScan(file: string, flags: ScanFlags): Promise<Cell> {
  try {
    return segment(await readVolume(file, flags), flags);
  } catch (cause) {
    throw new Error(`cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}
