/**
 * A tile of meetings has SIDE right blocks. On the diagonal it is their triangle, and elsewhere it has LEFTS left
 * blocks. At two meetings a thread, either takes 240 of the 256 threads of terms.wgsl.
 */
export const TILE_SHAPE = { SIDE: 30, LEFTS: 16 };

/** The integers of terms.wgsl's `Tile`. */
export const TILE_INTS = 6;

/** Covers the meetings of these fans, which have the three integers of fan.wgsl each. */
export function listTiles(fans: Int32Array): number[] {
  const { SIDE, LEFTS } = TILE_SHAPE;
  const tiles: number[] = [];
  for (let source = 0; source < fans.length / 3; source++) {
    const [firstBlock, blocks, firstMeeting] = [fans[3 * source], fans[3 * source + 1], fans[3 * source + 2]];
    for (let right = 0; right < blocks; right += SIDE) {
      for (let left = 0; left < right + LEFTS; left += LEFTS)
        tiles.push(firstBlock, blocks, firstMeeting, source, Math.min(left, right), right);
    }
  }
  return tiles;
}
