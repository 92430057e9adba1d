// One thread sums one column. A column has six entries for each frame that sees its patch, which is too few to split.

var<storage, read> patches: array<u32>;
var<storage, read> sourceStarts: array<u32>;
var<storage, read> w: array<mat3x2f>;
var<storage, read_write> out: array<f32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let column = groupIndex(group) * THREADS + lane;
  if (column < params.columns) { out[column] = columnDot(column); }
}
