import { countOf, type Triple } from '../../grid.js';

/** How stencil.wgsl covers a grid. */
export interface Tiling {
  /** The nodes that a workgroup takes in one turn. Its turns follow each other along x. */
  tile: Triple;
  turns: number;
  groups: number;
  defines: { NODES: number; SHARERS: number };
}

/** From here on a large GPU is busy even if a thread takes three load cases, and loads each block for them all. */
const MANY_NODES = 50_000;
/** Several times what a large GPU runs at once. */
const ENOUGH_GROUPS = 8192;
/** The axes along which a tile doubles. A compact one has few neighbours to load, and lies more often wholly in void. */
const GROWTH = [2, 2, 1, 1, 2, 0];

export function tilingOf(size: Triple): Tiling {
  const defines = countOf(size) >= MANY_NODES ? { NODES: 64, SHARERS: 3 } : { NODES: 32, SHARERS: 1 };
  const tile = [1, 1, 1];
  for (const wanted of GROWTH.slice(0, Math.log2(defines.NODES))) {
    // A thin grid gives its turn to another axis.
    tile[[wanted, 2, 1].find((axis) => tile[axis] < size[axis]) ?? 0] *= 2;
  }
  const [along, ...across] = size.map((length, axis) => Math.ceil(length / tile[axis]));
  const turns = Math.min(Math.ceil((along * across[0] * across[1]) / ENOUGH_GROUPS), along);
  return { tile, turns, groups: Math.ceil(along / turns) * across[0] * across[1], defines };
}
