// One thread adds one vector to its cell, if that cell is shared; one workgroup is a tile. It adds in fixed point, so
// that the order of the atomics does not matter.

@group(0) @binding(3) var<storage, read> claims: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let vector = vectorAt(tile.item, pixel);
  let at = planeAt(tile.item, vector.cell);
  if (!vector.live || claims[at] < SHARED) { return; }

  let load = loadOf(vector);
  let scaled = load.units * powerOfTwo(fractionBits() - i32(scaleOf(claims[at]) - load.scale));
  let u = toLong(scaled.x);
  let v = toLong(scaled.y);
  let m = toLong(scaled.z);
  let before = vec3i(atomicAdd(&momentumU[at][0], u.x), atomicAdd(&momentumV[at][0], v.x), atomicAdd(&mass[at][0], m.x));
  atomicAdd(&momentumU[at][1], u.y + carryOf(before.x, u.x));
  atomicAdd(&momentumV[at][1], v.y + carryOf(before.y, v.x));
  atomicAdd(&mass[at][1], m.y + carryOf(before.z, m.x));
}
