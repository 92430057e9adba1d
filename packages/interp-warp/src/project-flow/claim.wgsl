// One thread claims the cell of one vector; one workgroup is a tile. Each cell gets a scale of its own, because
// weights span many orders of magnitude and a cell may receive only the smallest. The thread that finds a cell taken
// marks it as shared and clears its sums, so that the sums of all other cells are never touched.

var<storage, read_write> claims: array<atomic<u32>>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let vector = vectorAt(tile.item, pixel);
  if (!vector.live) { return; }

  let at = planeAt(tile.item, vector.cell);
  let back = pixel + MAX_OFFSET - vector.cell;
  let isNear = all(back < vec2u(2 * MAX_OFFSET));
  let claim = (termOf(vector).scale << SCALE_SHIFT) | select(0, (back.x << OFFSET_BITS) | back.y, isNear);
  let found = atomicMax(&claims[at], claim);
  // A vector that a claim cannot point back to goes into the sums, as if its cell were shared.
  if (found == 0 && isNear) { return; }
  if (found < claim + SHARED) { atomicMax(&claims[at], max(found % SHARED, claim) + SHARED); }
  if (found >= SHARED) { return; }
  for (var word = 0u; word < 2; word++) {
    atomicStore(&sumU[at][word], 0);
    atomicStore(&sumV[at][word], 0);
    atomicStore(&sumWeight[at][word], 0);
  }
}
