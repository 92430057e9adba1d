// One thread turns one term's matrix into its row of the spread: its source times that matrix.

struct Params { terms: u32, supports: u32, matrices: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> sources: array<u32>;
@group(0) @binding(2) var<storage, read_write> rows: array<u32>; // [E, S]

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let term = groupIndex(group) * 256 + lane;
  if (term < params.terms) { rows[term] += sources[term / params.supports] * params.matrices; }
}
