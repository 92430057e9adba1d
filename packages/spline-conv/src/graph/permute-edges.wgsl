// One thread copies one edge's nodes and fractions to its position in the order by cell.
// The products then read a run's edges from consecutive addresses.

struct Params { edges: u32, dimensions: u32 }

var<uniform> params: Params;
var<storage, read> order: array<u32>;
var<storage, read> sources: array<u32>;
var<storage, read> targets: array<u32>;
var<storage, read> fractions: array<f32>;
var<storage, read_write> sortedSources: array<u32>;
var<storage, read_write> sortedTargets: array<u32>;
var<storage, read_write> sortedFractions: array<f32>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let position = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (position >= params.edges) { return; }
  let edge = order[position];
  sortedSources[position] = sources[edge];
  sortedTargets[position] = targets[edge];
  for (var axis = 0u; axis < params.dimensions; axis++) {
    sortedFractions[position * params.dimensions + axis] = fractions[edge * params.dimensions + axis];
  }
}
