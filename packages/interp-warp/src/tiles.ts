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
  slices: 'u32',
  sliceChannels: 'u32',
  firstUnit: 'u32',
  units: 'u32',
  flowFactor: 'f32',
} as const;

export interface Tiling {
  workgroups: number;
  params: Record<keyof typeof TILE_PARAMS, number>;
  defines: { ROWS: number; Stored: string };
}

const TILE_WIDTH = 32;
const THREAD_ROWS = 8;

/**
 * A workgroup for each tile of each slice of the channels, its threads taking `rows` pixels each.
 * Slices are equal, and at most `mostChannels` deep.
 */
export function tiling(
  { shape, dtype }: Tensor,
  rows: number,
  mostChannels = Infinity,
  flowFactor = 1,
): Tiling {
  const [batch, channels, height, width] = shape;
  const tilesX = Math.ceil(width / TILE_WIDTH);
  const tilesY = Math.ceil(height / (THREAD_ROWS * rows));
  const slices = Math.max(1, Math.ceil(channels / mostChannels));
  const sliceChannels = Math.ceil(channels / slices);
  const units = batch * slices;
  return {
    workgroups: tilesX * tilesY * units,
    params: {
      batch,
      channels,
      height,
      width,
      tilesX,
      tilesY,
      slices,
      sliceChannels,
      firstUnit: 0,
      units,
      flowFactor,
    },
    defines: { ROWS: rows, Stored: vectorDefines(1, dtype).Stored },
  };
}
