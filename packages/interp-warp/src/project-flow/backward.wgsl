// One thread gathers one vector's gradients from its four targets; one workgroup is a tile. The forward scatters, so
// its gradient is a gather and needs no atomics.

var<storage, read> gradOut: array<f32>; // [B, 2, H, W]
var<storage, read> out: array<f32>;
var<storage, read> totalWeight: array<u32>; // [B, 1, H, W], as extended floats
var<storage, read_write> gradFlow: array<u32>; // as bits
var<storage, read_write> gradDepth: array<u32>; // as bits

fn targetOf(vector: Vector, k: u32) -> vec2u {
  return nearestInside(vector.cell + vec2u(k % 2, k / 2));
}

// Returns the bits of the gradients by u, v and the weight. The totals that it divides by may lie outside the range of
// floats, so it sums relative to the smallest, and applies that one's exponent last.
fn gradientsOf(item: u32, vector: Vector) -> vec3u {
  var totals = array<u32, 4>();
  for (var k = 0u; k < 4; k++) { totals[k] = totalWeight[planeAt(item, targetOf(vector, k))]; }
  let smallest = exponentOf(min(min(totals[0], totals[1]), min(totals[2], totals[3])));

  var sum = vec3f();
  for (var k = 0u; k < 4; k++) {
    let at = pairAt(item, targetOf(vector, k));
    let gradient = vec2f(gradOut[at.x], gradOut[at.y]);
    let share = powerOfTwo(smallest - exponentOf(totals[k])) / significandOf(totals[k]);
    sum -= vec3f(gradient, dot(gradient, vector.motion + vec2f(out[at.x], out[at.y]))) * share;
  }
  let byFlow = sum.xy * significandOf(vector.weight);
  let exponent = exponentOf(vector.weight) - smallest;
  return vec3u(scaledBits(byFlow.x, exponent), scaledBits(byFlow.y, exponent), scaledBits(sum.z, -smallest));
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let vector = vectorAt(tile.item, pixel);

  var gradients = vec3u();
  if (vector.live) { gradients = gradientsOf(tile.item, vector); }
  if (WANT_FLOW) {
    gradFlow[pairAt(tile.item, pixel).x] = gradients.x;
    gradFlow[pairAt(tile.item, pixel).y] = gradients.y;
  }
  if (WANT_DEPTH) { gradDepth[planeAt(tile.item, pixel)] = gradients.z; }
}
