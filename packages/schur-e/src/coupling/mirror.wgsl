// One thread writes one pair of the upper triangle both ways round, so that a sort gives the pattern of whole rows.

struct Params { count: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> pairs: array<vec2u>;
@group(0) @binding(2) var<storage, read_write> firsts: array<vec2u>;
@group(0) @binding(3) var<storage, read_write> seconds: array<vec2u>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.count) { return; }
  firsts[at] = pairs[at];
  seconds[at] = pairs[at].yx;
}
