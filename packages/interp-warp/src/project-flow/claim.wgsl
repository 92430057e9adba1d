// One thread tells the cells of its ROWS vectors their scale; one workgroup is a tile. Each cell gets a scale of its
// own, because weights span many orders of magnitude and a cell may receive only the smallest. Whoever finds a cell
// taken marks it as shared and clears its sums, so that those of all other cells need no clearing.

@group(0) @binding(3) var<storage, read_write> scales: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> mass: array<atomic<i32>>; // low, then high
@group(0) @binding(5) var<storage, read_write> momentumLow: array<atomic<i32>>; // u, then v
@group(0) @binding(6) var<storage, read_write> momentumHigh: array<atomic<i32>>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  if (tile.item >= params.batch) { return; }
  var cells = array<vec2u, ROWS>();
  var mine = array<u32, ROWS>();
  for (var row = 0u; row < ROWS; row++) {
    let pixel = pixelOf(tile, lane, row);
    let vector = vectorAt(tile.item, nearestInside(pixel));
    cells[row] = vector.cell;
    mine[row] = select(0, loadOf(vector).scale, vector.live & isInside(pixel));
  }
  var found = array<u32, ROWS>();
  for (var row = 0u; row < ROWS; row++) {
    if (mine[row] != 0) { found[row] = atomicMax(&scales[planeAt(tile.item, cells[row])], mine[row]); }
  }

  for (var row = 0u; row < ROWS; row++) {
    let wanted = max(found[row] % SHARED, mine[row]) + SHARED;
    if (found[row] == 0 || found[row] == wanted) { continue; }
    atomicMax(&scales[planeAt(tile.item, cells[row])], wanted);
    if (found[row] >= SHARED) { continue; }
    let at = pairAt(tile.item, cells[row]);
    for (var k = 0u; k < 2; k++) {
      atomicStore(&mass[at[k]], 0);
      atomicStore(&momentumLow[at[k]], 0);
      atomicStore(&momentumHigh[at[k]], 0);
    }
  }
}
