// One thread makes one column of one block of one type's stencil, from what each of the eight voxels adds to it.
// A neighbour adds up the same voxels in the same order, so the matrix is symmetric to the last bit.

var<storage, read> contributions: array<vec3f>; // [background or solid, 8, COLUMNS]
var<storage, read_write> table: array<vec3f>; // [256, COLUMNS]

const COLUMNS = 27u * 3;

@compute @workgroup_size(COLUMNS)
fn main(group: Group, @builtin(local_invocation_index) column: u32) {
  let nodeType = groupIndex(group);
  var sum = vec3f();
  for (var voxel = 0u; voxel < 8; voxel++) {
    sum += contributions[(extractBits(nodeType, voxel, 1) * 8 + voxel) * COLUMNS + column];
  }
  table[nodeType * COLUMNS + column] = sum;
}
