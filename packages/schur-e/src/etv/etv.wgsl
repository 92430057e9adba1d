// One thread sums one column. A column has six entries for each frame that sees its patch, too few to share.

@group(0) @binding(3) var<storage, read> patches: array<u32>;
@group(0) @binding(4) var<storage, read> sourceStarts: array<u32>;
@group(0) @binding(5) var<storage, read> w: array<mat3x2f>;
@group(0) @binding(6) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(128)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let column = groupIndex(group) * 128 + lane;
  if (column < params.columns) { out[column] = columnDot(column); }
}
