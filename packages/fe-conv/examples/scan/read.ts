import { readFileSync } from 'node:fs';
import { readerOf } from './formats.js';
import { type RawLayout, readRaw } from './raw.js';
import { type Cut, segment } from './segment.js';
import type { Cell, Volume } from './volume.js';

export interface ScanFlags extends RawLayout, Cut {}

export async function readVolume(file: string, layout: RawLayout): Promise<Volume> {
  const bytes = readFileSync(file);
  const read = readerOf(file);
  if (/\.npz$/i.test(file)) throw new Error('it is an archive of arrays; save the one array with numpy.save');
  if (!read) return readRaw(bytes, layout);
  if (layout.dtype || layout.bigEndian) throw new Error('--dtype and --big-endian are only for raw volumes');
  const volume = await read(bytes);
  if (layout.size && String(layout.size) !== String(volume.size)) {
    throw new Error(`it has ${volume.size} voxels, but --size is ${layout.size}`);
  }
  return volume;
}

function segmentAloud(volume: Volume, flags: ScanFlags): Cell {
  const { cell, darkest, brightest, threshold } = segment(volume, flags);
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
    return segmentAloud(await readVolume(file, flags), flags);
  } catch (cause) {
    throw new Error(`cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}
