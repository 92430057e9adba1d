// One thread turns one term's matrix into the number of its transformed row, which is its source times that matrix.

struct Params { terms: u32, taps: u32, matrices: u32 }

var<uniform> params: Params;
var<storage, read> sources: array<u32>;
var<storage, read_write> rows: array<u32>; // [E, S]

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let term = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (term < params.terms) { rows[term] += sources[term / params.taps] * params.matrices; }
}
