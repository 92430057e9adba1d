// One thread sums one column, over the blocks of its patch's frame. Neighbouring threads hold neighbouring
// slots, so they read `values` in order and share each load of `w`.

@group(0) @binding(3) var<storage, read> patches: array<u32>;
@group(0) @binding(4) var<storage, read> sourceStarts: array<u32>;
@group(0) @binding(5) var<storage, read> w: array<mat3x2f>;
@group(0) @binding(6) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(128)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let column = groupIndex(group) * 128 + lane;
  if (column >= params.columns) { return; }
  let source = patches[column] / params.patchesPerFrame - params.firstFrame;
  let slot = patches[column] % params.patchesPerFrame;
  var sum = vec2f();
  for (var block = sourceStarts[source]; block < sourceStarts[source + 1]; block++) {
    let entries = values[block * params.patchesPerFrame + slot];
    let frame = blocks[block].y;
    if (isFree(frame)) {
      let factors = w[frame - params.t0];
      sum += entries[0] * factors[0] + entries[1] * factors[1] + entries[2] * factors[2];
    }
  }
  out[column] = sum.x + sum.y;
}
