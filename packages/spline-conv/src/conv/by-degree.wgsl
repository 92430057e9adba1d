// One thread divides one float of a node's gradient by the node's incoming edges, as a mean does.
// Once for each node is cheaper than once for each edge.

struct Params { count: u32, outs: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> ends: array<u32>; // of each target's edges
@group(0) @binding(2) var<storage, read> gradOut: array<f32>;
@group(0) @binding(3) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.count) { return; }
  out[at] = gradOut[at] / f32(max(countOf(at / params.outs), 1));
}
