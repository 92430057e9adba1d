// The edges of a patch graph, from a safetensors file or generated.
import { readSafetensors, type TensorToStore } from '@ops/core/safetensors';
import { buildGraph, type FramePair } from '@ops/synthetic/scene';
import { parseFile, type UserFile } from '../files.js';
import { findTensor, requireTensor } from '../tensors.js';

export type PatchGraph = Record<'ii' | 'jj' | 'kk', TensorToStore> &
  Partial<Record<'values' | 'q', TensorToStore>>;

/** 60 frames that each see their neighbours in time; every fifth also sees the frame one lap later. */
export function generatePatchGraph(patchesPerFrame: number): PatchGraph {
  const frames = [...Array(60).keys()];
  const pairs = frames.flatMap((i) =>
    frames.filter((j) => Math.abs(i - j) <= 2 || (j === i + 35 && i % 5 === 0)).map((j): FramePair => [i, j]),
  );
  return buildGraph(pairs, patchesPerFrame);
}

export const readPatchGraph = (file: UserFile): Promise<PatchGraph> =>
  parseFile(file, (bytes) => {
    const { tensors } = readSafetensors(bytes);
    const [ii, jj, kk] = ['ii', 'jj', 'kk'].map((name) => requireTensor(tensors, name));
    return { ii, jj, kk, values: findTensor(tensors, 'values'), q: findTensor(tensors, 'q') };
  });
