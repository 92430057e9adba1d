// One thread stores ROWS vectors in their cells, or adds them in fixed point where a cell is shared. One workgroup
// is a tile.

@group(0) @binding(3) var<storage, read> scales: array<u32>;
@group(0) @binding(4) var<storage, read_write> mass: array<atomic<i32>>; // low, then high
@group(0) @binding(5) var<storage, read_write> momentumLow: array<atomic<i32>>; // u, then v
@group(0) @binding(6) var<storage, read_write> momentumHigh: array<atomic<i32>>;

fn add(at: vec2u, load: Load, cellScale: u32) {
  if (cellScale < SHARED) {
    atomicStore(&momentumLow[at.x], bitcast<i32>(load.units.x));
    atomicStore(&momentumLow[at.y], bitcast<i32>(load.units.y));
    atomicStore(&mass[at.x], bitcast<i32>(load.units.z));
    return;
  }
  let scaled = load.units * powerOfTwo(fractionBits() - i32(cellScale - SHARED - load.scale));
  let u = toLong(scaled.x);
  let v = toLong(scaled.y);
  let m = toLong(scaled.z);
  let before = vec3i(atomicAdd(&momentumLow[at.x], u.x), atomicAdd(&momentumLow[at.y], v.x), atomicAdd(&mass[at.x], m.x));
  atomicAdd(&momentumHigh[at.x], u.y + carryOf(before.x, u.x));
  atomicAdd(&momentumHigh[at.y], v.y + carryOf(before.y, v.x));
  atomicAdd(&mass[at.y], m.y + carryOf(before.z, m.x));
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  if (tile.item >= params.batch) { return; }
  var vectors = array<Vector, ROWS>();
  var cellScales = array<u32, ROWS>();
  for (var row = 0u; row < ROWS; row++) {
    let pixel = pixelOf(tile, lane, row);
    vectors[row] = vectorAt(tile.item, nearestInside(pixel));
    cellScales[row] = scales[planeAt(tile.item, vectors[row].cell)] * u32(vectors[row].live & isInside(pixel));
  }
  for (var row = 0u; row < ROWS; row++) {
    if (cellScales[row] != 0) { add(pairAt(tile.item, vectors[row].cell), loadOf(vectors[row]), cellScales[row]); }
  }
}
