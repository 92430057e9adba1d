// One thread divides one float of a node's gradient by the node's in-degree, as a mean does.
// Dividing once for each node is cheaper than once for each edge.

struct Params { count: u32, outs: u32 }

var<uniform> params: Params;
var<storage, read> ends: array<u32>; // where each target's edges end
var<storage, read> gradOut: array<f32>;
var<storage, read_write> out: array<f32>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (at >= params.count) { return; }
  out[at] = gradOut[at] / f32(max(countOf(at / params.outs), 1));
}
