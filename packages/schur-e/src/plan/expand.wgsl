// One thread writes the two blocks of one sampled edge, (i, j) and (i, i), as pairs to be sorted.

@group(0) @binding(4) var<storage, read> samples: array<u32>;
@group(0) @binding(5) var<storage, read_write> firsts: array<vec2u>;
@group(0) @binding(6) var<storage, read_write> seconds: array<vec2u>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.count) { return; }
  let edge = edgeAt(samples[at]);
  firsts[at] = vec2u(edge.i);
  seconds[at] = vec2u(edge.j, edge.i);
}
