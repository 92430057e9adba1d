import { readFileSync } from 'node:fs';
import { type Scene, sceneOf } from './scene.js';

function bytesOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (cause) {
    throw new Error(`cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}

export function readScene([sweepFile, labelFile, calibFile]: string[], columns: number): Scene {
  const bytes = new Uint8Array(bytesOf(sweepFile));
  if (bytes.length % (4 * columns) !== 0) {
    const rows = `no whole number of rows of ${columns} floats`;
    throw new Error(`${sweepFile} has ${bytes.length} bytes, which is ${rows}; --columns sets another width`);
  }
  return sceneOf(
    new Float32Array(bytes.buffer),
    columns,
    String(bytesOf(labelFile)),
    String(bytesOf(calibFile)),
  );
}
