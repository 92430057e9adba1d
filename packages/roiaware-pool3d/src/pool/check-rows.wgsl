// One thread compares the rows of a sparse gradient with the occupied voxels, which the host has not read.

struct Params { rows: u32 }

var<uniform> params: Params;
var<storage, read> rowCount: u32;

@compute @workgroup_size(1)
fn main() {
  if (rowCount != params.rows) { reportFault(0, rowCount); }
}
