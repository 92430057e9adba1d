// One thread copies what is known of one edge to its position in the order of the cells.
// The products then read a run's edges side by side.

struct Params { edges: u32, dimensions: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> order: array<u32>;
@group(0) @binding(2) var<storage, read> sources: array<u32>;
@group(0) @binding(3) var<storage, read> targets: array<u32>;
@group(0) @binding(4) var<storage, read> fractions: array<f32>;
@group(0) @binding(5) var<storage, read_write> sortedSources: array<u32>;
@group(0) @binding(6) var<storage, read_write> sortedTargets: array<u32>;
@group(0) @binding(7) var<storage, read_write> sortedFractions: array<f32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let position = groupIndex(group) * 256 + lane;
  if (position >= params.edges) { return; }
  let edge = order[position];
  sortedSources[position] = sources[edge];
  sortedTargets[position] = targets[edge];
  for (var axis = 0u; axis < params.dimensions; axis++) {
    sortedFractions[position * params.dimensions + axis] = fractions[edge * params.dimensions + axis];
  }
}
