// One thread adds one vector to its cell, if that cell is shared; one workgroup is a tile. It adds in fixed point, so
// that the order of the atomics does not matter.

var<storage, read> claims: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let vector = vectorAt(tile.item, pixel);
  let at = planeAt(tile.item, vector.cell);
  if (!vector.live || claims[at] < SHARED) { return; }

  let term = termOf(vector);
  let scaled = term.values * powerOfTwo(fractionBits() - i32(scaleOf(claims[at]) - term.scale));
  let u = toWide(scaled.x);
  let v = toWide(scaled.y);
  let m = toWide(scaled.z);
  let before = vec3i(atomicAdd(&sumU[at][0], u.x), atomicAdd(&sumV[at][0], v.x), atomicAdd(&sumWeight[at][0], m.x));
  atomicAdd(&sumU[at][1], u.y + carryOf(before.x, u.x));
  atomicAdd(&sumV[at][1], v.y + carryOf(before.y, v.x));
  atomicAdd(&sumWeight[at][1], m.y + carryOf(before.z, m.x));
}
