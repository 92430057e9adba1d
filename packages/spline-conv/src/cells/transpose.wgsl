// One thread moves one element of a stack of matrices. They are small beside the edges' data, so no tiles.

struct Params { count: u32, rows: u32, columns: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> matrices: array<f32>; // [K, rows, columns]
@group(0) @binding(2) var<storage, read_write> transposed: array<f32>; // [K, columns, rows]

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.count) { return; }
  let within = at % (params.rows * params.columns);
  transposed[at] = matrices[at - within + within % params.rows * params.columns + within / params.rows];
}
