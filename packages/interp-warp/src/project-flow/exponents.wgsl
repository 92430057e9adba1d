// One thread tells one cell the size of what it will add there; one workgroup is a tile. Each cell gets a scale
// of its own, because weights span many orders of magnitude and a cell may receive only the smallest.

@group(0) @binding(3) var<storage, read_write> exponents: array<atomic<u32>>; // momentum's, then mass's

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  if (tile.item >= params.batch) { return; }
  var vectors = array<Vector, ROWS>();
  for (var row = 0u; row < ROWS; row++) { vectors[row] = vectorAt(tile.item, nearestInside(pixelOf(tile, lane, row))); }
  for (var row = 0u; row < ROWS; row++) {
    if (!vectors[row].live) { continue; }
    let at = depthTableAt(tile.item, vectors[row].cell);
    atomicMax(&exponents[at], vectors[row].momentumExponent);
    if (HAS_DEPTH) { atomicMax(&exponents[at + planeSize()], vectors[row].massExponent); }
  }
}
