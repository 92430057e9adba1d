import { countOf, type Triple } from '../../grid.js';
import { MIN_NODES_TO_SHARE_BLOCKS, TARGET_WORKGROUPS } from '../../thresholds.js';

/** A tiling says how stencil.wgsl covers a grid. */
export interface Tiling {
  /** A workgroup takes this block of nodes at once. Its tiles follow each other along x. */
  tile: Triple;
  tilesPerWorkgroup: number;
  groups: number;
  defines: { TILE_NODES: number; CASES_PER_THREAD: number };
}

/**
 * A tile doubles along these axes, in order. A compact one has few neighbours to load, and more often lies wholly in
 * void.
 */
const GROWTH = [2, 2, 1, 1, 2, 0];

export function tilingOf(size: Triple): Tiling {
  const defines =
    countOf(size) >= MIN_NODES_TO_SHARE_BLOCKS
      ? { TILE_NODES: 64, CASES_PER_THREAD: 3 }
      : { TILE_NODES: 32, CASES_PER_THREAD: 1 };
  const tile = [1, 1, 1];
  for (const wanted of GROWTH.slice(0, Math.log2(defines.TILE_NODES))) {
    // Where the grid is too thin, the tile grows along another axis.
    tile[[wanted, 2, 1].find((axis) => tile[axis] < size[axis]) ?? 0] *= 2;
  }
  const [along, ...across] = size.map((length, axis) => Math.ceil(length / tile[axis]));
  const tilesPerWorkgroup = Math.min(Math.ceil((along * across[0] * across[1]) / TARGET_WORKGROUPS), along);
  return {
    tile,
    tilesPerWorkgroup,
    groups: Math.ceil(along / tilesPerWorkgroup) * across[0] * across[1],
    defines,
  };
}
