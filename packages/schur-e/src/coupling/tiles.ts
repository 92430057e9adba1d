import { sharedStruct } from '../struct.js';

/**
 * A tile of block pairs has RIGHTS right blocks. On the diagonal it is their triangle, and elsewhere it has LEFTS left
 * blocks. At two block pairs a thread, either kind takes 240 of the 256 threads of eqet/terms.wgsl.
 */
export const TILE_SHAPE = { RIGHTS: 30, LEFTS: 16 };

/** The blocks of one source whose targets are free. Each pair of them gives one term of E Q Eᵀ, from `firstTerm` on. */
export const FREE_BLOCKS = /* @__PURE__ */ sharedStruct('FreeBlocks', {
  first: 'u32',
  count: 'u32',
  firstTerm: 'u32',
});

/** A tile repeats its source's `FreeBlocks`, which saves a dependent load. `left` and `right` count from `first`. */
export const TILE = /* @__PURE__ */ sharedStruct('Tile', {
  first: 'u32',
  count: 'u32',
  firstTerm: 'u32',
  source: 'u32',
  left: 'u32',
  right: 'u32',
});

function eachTile(
  freeBlocks: Int32Array,
  visit: (source: number, left: number, right: number) => void,
): void {
  const { RIGHTS, LEFTS } = TILE_SHAPE;
  for (let source = 0; source < freeBlocks.length / FREE_BLOCKS.words; source++) {
    const count = freeBlocks[FREE_BLOCKS.words * source + FREE_BLOCKS.at.count];
    for (let right = 0; right < count; right += RIGHTS) {
      for (let left = 0; left < right; left += LEFTS) visit(source, left, right);
      visit(source, right, right);
    }
  }
}

/** Lists the tiles that cover the block pairs of every source. */
export function listTiles(freeBlocks: Int32Array): Int32Array {
  let count = 0;
  eachTile(freeBlocks, () => count++);
  const tiles = new Int32Array(TILE.words * count);
  let to = 0;
  eachTile(freeBlocks, (source, left, right) => {
    const from = FREE_BLOCKS.words * source;
    tiles[to + TILE.at.first] = freeBlocks[from + FREE_BLOCKS.at.first];
    tiles[to + TILE.at.count] = freeBlocks[from + FREE_BLOCKS.at.count];
    tiles[to + TILE.at.firstTerm] = freeBlocks[from + FREE_BLOCKS.at.firstTerm];
    tiles[to + TILE.at.source] = source;
    tiles[to + TILE.at.left] = left;
    tiles[to + TILE.at.right] = right;
    to += TILE.words;
  });
  return tiles;
}
