import type { Coupling, Structure, Tables } from '../plan/structure.js';
import framesSource from './frames.wgsl';
import matrixSource from './matrix.wgsl';

export const MATRIX_SOURCES = [matrixSource, framesSource] as const;

/** The parameters of every kernel that works on E begin with these. */
export const SHAPE_PARAMS = {
  patchesPerFrame: 'u32',
  t0: 'u32',
  freeFrames: 'u32',
  firstFrame: 'u32',
  sources: 'u32',
  columns: 'u32',
  pairs: 'u32',
} as const;

export const PARAMS = { ...SHAPE_PARAMS, upperPairs: 'u32', tiles: 'u32', firstEntry: 'u32' } as const;

export type Params = Record<keyof typeof PARAMS, number>;

export function paramsOf(
  { options, patches }: Pick<Structure, 'options' | 'patches'>,
  tables: Tables,
  coupling?: Coupling,
): Params {
  const { patchesPerFrame, t0, t1 } = options;
  return {
    patchesPerFrame,
    t0,
    freeFrames: t1 - t0,
    firstFrame: tables.firstFrame,
    sources: tables.sourceStarts.size - 1,
    columns: patches.size,
    pairs: coupling?.pairs.shape[0] ?? 0,
    upperPairs: coupling?.upperPairs.shape[0] ?? 0,
    tiles: coupling?.tiles.shape[0] ?? 0,
    firstEntry: 0,
  };
}
