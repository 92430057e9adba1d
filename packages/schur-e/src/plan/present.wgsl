// One thread marks the patch of one edge.

struct Params { edges: u32, firstPatch: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> edgePatches: array<u32>;
@group(0) @binding(2) var<storage, read_write> present: array<atomic<u32>>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let edge = groupIndex(group) * 256 + lane;
  if (edge < params.edges) { atomicStore(&present[edgePatches[edge] - params.firstPatch], 1); }
}
