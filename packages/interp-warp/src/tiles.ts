import type { Tensor } from '@ops/core';
import { type Kernel, vectorDefines } from '@ops/core/kernel';
import { THREADS, UNKNOWN_BEYOND } from './constants.js';
import tilesSource from './tiles.wgsl';

const TILE_PARAMS = {
  batch: 'u32',
  channels: 'u32',
  height: 'u32',
  width: 'u32',
  tilesX: 'u32',
  tilesY: 'u32',
  itemSlices: 'u32',
  sliceChannels: 'u32',
  flowFactor: 'f32',
  firstSlice: 'u32',
  slices: 'u32',
  chunkSlices: 'u32',
  finishes: 'u32',
} as const;

export interface Tiling {
  workgroups: number;
  params: Record<keyof typeof TILE_PARAMS, number>;
  defines: { COLUMNS: number; ROWS: number; Stored: string };
}

export interface TileShape {
  /** A thread takes this many pixels of a column. Default: 1. */
  rows?: number;
  /** Every kernel but `warp`'s forward relies on the default, `TILE_COLUMNS`. */
  columns?: number;
  /** Slices are equal, and at most this deep. Default: one slice. */
  maxChannels?: number;
}

/** A row of threads this wide loads whole cache lines. */
export const TILE_COLUMNS = 32;

/** Completes the record of a kernel whose workgroups are tiles, with tiles.wgsl and what that needs. */
export function tiledKernel<const Buffers extends Kernel['buffers']>(
  own: Pick<Kernel, 'name' | 'source' | 'constants'> & { buffers: Buffers },
): Omit<Kernel, 'params' | 'buffers'> & { params: typeof TILE_PARAMS; buffers: Buffers & { flow: 'read' } } {
  return {
    name: own.name,
    source: [...own.source, tilesSource],
    params: TILE_PARAMS,
    buffers: { flow: 'read', ...own.buffers },
    constants: { THREADS, UNKNOWN_BEYOND, ...own.constants },
  };
}

/** Plans a launch with a workgroup for each tile of each slice of the channels. */
export function tiling(
  { shape, dtype }: Tensor,
  { rows = 1, columns = TILE_COLUMNS, maxChannels = Infinity }: TileShape,
  flowFactor = 1,
): Tiling {
  const [batch, channels, height, width] = shape;
  const tilesX = Math.ceil(width / columns);
  const tilesY = Math.ceil(height / ((THREADS / columns) * rows));
  const itemSlices = Math.max(1, Math.ceil(channels / maxChannels));
  const sliceChannels = Math.ceil(channels / itemSlices);
  const slices = batch * itemSlices;
  return {
    workgroups: tilesX * tilesY * slices,
    params: {
      batch,
      channels,
      height,
      width,
      tilesX,
      tilesY,
      itemSlices,
      sliceChannels,
      flowFactor,
      firstSlice: 0,
      slices,
      chunkSlices: slices,
      finishes: 0,
    },
    defines: { COLUMNS: columns, ROWS: rows, Stored: vectorDefines(1, dtype).Stored },
  };
}
