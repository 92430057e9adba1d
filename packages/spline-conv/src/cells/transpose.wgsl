// One thread moves one element of a batch of matrices. They are small beside the edges' data, so this needs no tiles.

struct Params { count: u32, rows: u32, columns: u32 }

var<uniform> params: Params;
var<storage, read> matrices: array<f32>; // [K, rows, columns]
var<storage, read_write> transposed: array<f32>; // [K, columns, rows]

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (at >= params.count) { return; }
  let within = at % (params.rows * params.columns);
  transposed[at] = matrices[at - within + within % params.rows * params.columns + within / params.rows];
}
