// The inputs of both jobs: two frames and the flow between them, from files or made up.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type Flow, type Pixels, readFlo } from '@ops/interp-warp';
import { PNG } from 'pngjs';
import { type Clip, generateClip } from './clip.js';

function read<Parsed>(path: string, kind: string, parse: (bytes: Buffer) => Parsed): Parsed {
  try {
    return parse(path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));
  } catch (error) {
    throw new Error(`cannot read ${path} as a ${kind}: ${(error as Error).message}`);
  }
}

export function readPng(path: string, { shape: [, , height, width] }: Flow): Pixels {
  const png = read(path, 'PNG', (bytes) => PNG.sync.read(bytes));
  if (png.width === width && png.height === height) return png;
  throw new Error(`${path} is ${png.width}x${png.height}, but the flow is ${width}x${height}`);
}

export function loadClip(files: readonly string[]): Clip {
  if (files.length === 0) return generateClip();
  if (files.length !== 3) throw new Error('give two frames and their flow, or no files');
  const flow = read(files[2], '.flo file', readFlo);
  return { frames: files.slice(0, 2).map((file) => readPng(file, flow)), flow };
}

/** Returns the file's path. */
export function writePng(folder: string, name: string, { data, width, height }: Pixels): string {
  const png = new PNG({ width, height });
  png.data.set(data);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), PNG.sync.write(png));
  return join(folder, name);
}
