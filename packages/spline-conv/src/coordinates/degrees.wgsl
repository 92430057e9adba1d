// One thread takes the in-degree of one edge's target.

struct Params { count: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> targets: array<u32>;
@group(0) @binding(2) var<storage, read> ends: array<u32>; // of each target's edges
@group(0) @binding(3) var<storage, read_write> pseudo: array<f32>;
@group(0) @binding(4) var<storage, read_write> largest: atomic<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let edge = groupIndex(group) * 256 + lane;
  if (edge >= params.count) { return; }
  let degree = f32(countOf(targets[edge]));
  include(degree);
  pseudo[edge] = degree;
}
