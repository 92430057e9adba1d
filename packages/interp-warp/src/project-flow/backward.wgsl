// One thread gathers one vector's gradients from its four targets; one workgroup is a tile. The forward scatters, so
// its gradient is a gather and needs no atomics.

@group(0) @binding(3) var<storage, read> gradOut: array<f32>; // [B, 2, H, W]
@group(0) @binding(4) var<storage, read> out: array<f32>;
@group(0) @binding(5) var<storage, read> totalMass: array<f32>; // [B, 1, H, W]
@group(0) @binding(6) var<storage, read_write> gradFlow: array<f32>;
@group(0) @binding(7) var<storage, read_write> gradDepth: array<f32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let vector = vectorAt(tile.item, pixel);

  var byFlow = vec2f();
  var byDepth = 0.0;
  if (vector.live) {
    for (var k = 0u; k < 4; k++) {
      let corner = nearestInside(vector.cell + vec2u(k % 2, k / 2));
      let at = pairAt(tile.item, corner);
      let gradient = vec2f(gradOut[at.x], gradOut[at.y]);
      let total = totalMass[planeAt(tile.item, corner)];
      byFlow -= gradient * (bitcast<f32>(vector.weightBits) / total);
      byDepth -= dot(gradient, vector.motion + vec2f(out[at.x], out[at.y])) / total;
    }
  }
  if (WANT_FLOW) {
    gradFlow[pairAt(tile.item, pixel).x] = byFlow.x;
    gradFlow[pairAt(tile.item, pixel).y] = byFlow.y;
  }
  if (WANT_DEPTH) { gradDepth[planeAt(tile.item, pixel)] = byDepth; }
}
