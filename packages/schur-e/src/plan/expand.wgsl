// One thread writes the two blocks of one representative edge, (i, j) and (i, i), as pairs to be sorted.

var<storage, read> representatives: array<u32>;
var<storage, read_write> firsts: array<vec2u>;
var<storage, read_write> seconds: array<vec2u>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * THREADS + lane;
  if (at >= params.count) { return; }
  let edge = edgeAt(representatives[at]);
  firsts[at] = vec2u(edge.i);
  seconds[at] = vec2u(edge.j, edge.i);
}
