// One thread divides one value by the largest magnitude and, if they are SIGNED, maps [-1, 1] to [0, 1].

struct Params { count: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> largest: f32;
@group(0) @binding(2) var<storage, read_write> pseudo: array<f32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.count) { return; }
  let value = pseudo[at];
  // WGSL's x / x need not be 1, and the ends of the range are knots, where a gradient jumps.
  let ratio = select(clamp(value / largest, -1, 1), sign(value), abs(value) == largest);
  pseudo[at] = select(ratio, 0.5 * ratio + 0.5, SIGNED);
}
