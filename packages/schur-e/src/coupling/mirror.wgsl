// One thread writes one pair of the upper triangle in both orders, so that a sort gives the pattern of whole rows.

struct Params { count: u32 }

var<uniform> params: Params;
var<storage, read> pairs: array<vec2u>;
var<storage, read_write> firsts: array<vec2u>;
var<storage, read_write> seconds: array<vec2u>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * THREADS + lane;
  if (at >= params.count) { return; }
  firsts[at] = pairs[at];
  seconds[at] = pairs[at].yx;
}
