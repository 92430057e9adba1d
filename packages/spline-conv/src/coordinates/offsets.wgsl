// One thread takes one axis of one edge's offset from its target to its source.

struct Params { count: u32, dimensions: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> sources: array<u32>;
@group(0) @binding(2) var<storage, read> targets: array<u32>;
@group(0) @binding(3) var<storage, read> positions: array<f32>;
@group(0) @binding(4) var<storage, read_write> pseudo: array<f32>;
@group(0) @binding(5) var<storage, read_write> largest: atomic<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.count) { return; }
  let edge = at / params.dimensions;
  let axis = at % params.dimensions;
  let offset = positions[sources[edge] * params.dimensions + axis] - positions[targets[edge] * params.dimensions + axis];
  if (!include(offset)) { reportFault(0, edge); }
  pseudo[at] = offset;
}
