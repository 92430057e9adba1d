// One thread adds one vector to its cell, in long fixed point at that cell's scale; one workgroup is a tile.

@group(0) @binding(3) var<storage, read> exponents: array<u32>; // momentum's, then mass's
@group(0) @binding(4) var<storage, read_write> mass: array<atomic<i32>>; // low, then high; without depth, a count
@group(0) @binding(5) var<storage, read_write> momentumLow: array<atomic<i32>>; // u, then v
@group(0) @binding(6) var<storage, read_write> momentumHigh: array<atomic<i32>>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let vector = vectorAt(tile.item, pixel);
  if (!vector.live) { return; }
  let at = depthTableAt(tile.item, vector.cell);

  // Both are below 1 in magnitude. The weight comes from its bits, so that a subnormal one counts too.
  let weight = f32(vector.weightBits - ((vector.massExponent - 1) << 23)) * powerOfTwo(-24);
  let motion = vector.motion * powerOfTwo(126 - i32(vector.momentumExponent - vector.massExponent));
  let momentum = -weight * motion * powerOfTwo(fractionBits() + i32(vector.momentumExponent) - i32(exponents[at]));
  let terms = array(toLong(momentum.x), toLong(momentum.y));

  let u = flowTableAt(tile.item, vector.cell);
  let v = u + planeSize();
  let before = vec2i(atomicAdd(&momentumLow[u], terms[0].x), atomicAdd(&momentumLow[v], terms[1].x));
  if (HAS_DEPTH) {
    let term = toLong(weight * powerOfTwo(fractionBits() + i32(vector.massExponent) - i32(exponents[at + planeSize()])));
    atomicAdd(&mass[at + planeSize()], term.y + carryOf(atomicAdd(&mass[at], term.x), term.x));
  } else {
    atomicAdd(&mass[at], 1);
  }
  atomicAdd(&momentumHigh[u], terms[0].y + carryOf(before.x, terms[0].x));
  atomicAdd(&momentumHigh[v], terms[1].y + carryOf(before.y, terms[1].x));
}
