/**
 * A tile of meetings has SIDE right blocks. On the diagonal it is their triangle, and elsewhere it has LEFTS left
 * blocks. At two meetings a thread, either takes 240 of the 256 threads of terms.wgsl.
 */
export const TILE_SHAPE = { SIDE: 30, LEFTS: 16 };

/** The integers of terms.wgsl's `Tile`. */
export const TILE_INTS = 6;

function forEachTile(fans: Int32Array, visit: (source: number, left: number, right: number) => void): void {
  const { SIDE, LEFTS } = TILE_SHAPE;
  for (let source = 0; source < fans.length / 3; source++) {
    for (let right = 0; right < fans[3 * source + 1]; right += SIDE) {
      for (let left = 0; left < right; left += LEFTS) visit(source, left, right);
      visit(source, right, right);
    }
  }
}

/** Covers the meetings of these fans, which have the three integers of fan.wgsl each. */
export function listTiles(fans: Int32Array): Int32Array {
  let count = 0;
  forEachTile(fans, () => count++);
  const tiles = new Int32Array(TILE_INTS * count);
  let at = 0;
  forEachTile(fans, (source, left, right) => {
    for (let k = 0; k < 3; k++) tiles[at++] = fans[3 * source + k];
    tiles[at++] = source;
    tiles[at++] = left;
    tiles[at++] = right;
  });
  return tiles;
}
