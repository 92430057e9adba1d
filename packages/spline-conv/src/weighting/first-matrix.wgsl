// One thread checks one edge's matrix indices, and keeps the first as the edge's sort key.

struct Params { edges: u32, taps: u32, matrices: u32 }

var<uniform> params: Params;
var<storage, read> weightIndex: array<u32>; // [E, S]; a negative one reads as a huge one
var<storage, read_write> keys: array<u32>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let edge = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (edge >= params.edges) { return; }
  var key = 0u;
  for (var s = 0u; s < params.taps; s++) {
    let matrix = weightIndex[edge * params.taps + s];
    if (matrix >= params.matrices) { reportFault(0, edge * params.taps + s); }
    if (s == 0) { key = matrix; }
  }
  keys[edge] = key;
}
