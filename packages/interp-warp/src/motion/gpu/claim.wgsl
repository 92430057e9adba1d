// Moves each vector of both flows to time t, where it claims the 2×2 pixels round its position. A claim is the
// vector's priority above `indexBits` bits of its pixel's index, so the largest wins in any order. 0 is no claim.

struct Params { batch: u32, height: u32, width: u32, indexBits: u32, t: f32 }
var<uniform> params: Params;
var<storage, read> forward: array<vec2f>;
var<storage, read> backward: array<vec2f>;
var<storage, read> ratings: array<u32>;
var<storage, read_write> claims: array<atomic<u32>>;

fn claim(at: vec2i, direction: u32, offset: vec2f) {
  let priority = unpack2x16float(ratings[2 * indexOf(at) + direction]).x;
  let key = (max(u32(priority * 4294967040.0) >> params.indexBits, 1u) << params.indexBits) | clampedIn(size(), at);
  let corner = at + vec2i(floor(offset));
  for (var k = 0u; k < 4; k++) {
    let pixel = corner + inSquare(k, 2u);
    if (exists(pixel)) { atomicMax(&claims[2 * indexOf(pixel) + direction], key); }
  }
}

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = enterTile(group, TILE) + inSquare(lane, TILE);
  if (!exists(at)) { return; }
  claim(at, 0u, params.t * forward[indexOf(at)]);
  claim(at, 1u, (1.0 - params.t) * backward[indexOf(at)]);
}
