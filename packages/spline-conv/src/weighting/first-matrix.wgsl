// One thread checks one edge's matrix numbers, and keeps the first as the edge's sort key.

struct Params { edges: u32, supports: u32, matrices: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> weightIndex: array<u32>; // [E, S]; a negative one reads as a huge one
@group(0) @binding(2) var<storage, read_write> keys: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let edge = groupIndex(group) * 256 + lane;
  if (edge >= params.edges) { return; }
  var key = 0u;
  for (var s = 0u; s < params.supports; s++) {
    let matrix = weightIndex[edge * params.supports + s];
    if (matrix >= params.matrices) { reportFault(0, edge * params.supports + s); }
    if (s == 0) { key = matrix; }
  }
  keys[edge] = key;
}
