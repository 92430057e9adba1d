import { readFileSync } from 'node:fs';
import { readSafetensors } from '@ops/core/safetensors';
import { type Dataset, datasetOf } from './graph.js';

export function readTensors(file: string): ReturnType<typeof readSafetensors> {
  try {
    return readSafetensors(readFileSync(file));
  } catch (cause) {
    throw new Error(`cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}

export const readDataset = (file: string): Dataset => datasetOf(readTensors(file), file);
