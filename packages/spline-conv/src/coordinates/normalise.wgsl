// One thread divides one value by the largest magnitude and, if they are SIGNED, maps [-1, 1] to [0, 1].

struct Params { count: u32 }

var<uniform> params: Params;
var<storage, read> largest: u32; // the bits of a float
var<storage, read_write> pseudo: array<f32>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (at >= params.count) { return; }
  let value = pseudo[at];
  let scale = bitcast<f32>(largest);
  // WGSL's x / x need not be 1, and the ends of the range are knots, where a gradient jumps.
  let ratio = select(clamp(value / scale, -1, 1), sign(value), abs(value) == scale);
  pseudo[at] = select(ratio, 0.5 * ratio + 0.5, SIGNED);
}
