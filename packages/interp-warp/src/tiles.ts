import type { Tensor } from '@ops/core';
import { vectorDefines } from '@ops/core/kernel';

/** The `Params` of tiles.wgsl. */
export const TILE_PARAMS = {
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
  /** The pixels that a thread takes. Default: 1. */
  rows?: number;
  /** Default: 32, which every kernel but `warp`'s forward relies on. */
  columns?: number;
  /** Slices are equal, and at most this deep. Default: one slice. */
  maxChannels?: number;
}

const THREADS = 256;

/** A workgroup for each tile of each slice of the channels. */
export function tiling(
  { shape, dtype }: Tensor,
  { rows = 1, columns = 32, maxChannels = Infinity }: TileShape,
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
