// One thread inverts the Cholesky factor of one diagonal block, and starts its frame's vectors. A block is 6 x 6, too
// small to share.

@group(0) @binding(1) var<storage, read> pairs: array<vec2u>;
@group(0) @binding(2) var<storage, read> matrix: array<Block>;
@group(0) @binding(3) var<storage, read> rightSide: array<array<f32, 6>>;
@group(0) @binding(4) var<storage, read_write> inverses: array<Block>;
@group(0) @binding(5) var<storage, read_write> vectors: array<Entries>;
@group(0) @binding(6) var<storage, read_write> solution: array<f32>;
@group(0) @binding(7) var<storage, read_write> status: Status;

// The row operations that make the block upper triangular, applied to the identity.
fn inverseFactor(given: Block) -> Block {
  var block = given;
  var inverse = Block();
  for (var pivot = 0u; pivot < 6; pivot++) {
    if (!isPositive(block[pivot][pivot])) { fail(); }
    inverse[pivot][pivot] = 1;
    for (var row = pivot + 1; row < 6; row++) {
      let factor = block[row][pivot] / block[pivot][pivot];
      for (var column = 0u; column < 6; column++) {
        block[row][column] -= factor * block[pivot][column];
        inverse[row][column] -= factor * inverse[pivot][column];
      }
    }
    for (var column = 0u; column < 6; column++) { inverse[pivot][column] *= inverseSqrt(block[pivot][pivot]); }
  }
  return inverse;
}

@compute @workgroup_size(64)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let row = groupIndex(group) * 64 + lane;
  if (row >= params.freeFrames) { return; }
  // A frame in no edge has no block, and nothing to solve.
  var inverse = Block();
  let corner = cornerOf(row, row);
  if (corner != NO_BLOCK) { inverse = inverseFactor(matrix[corner / 36]); }
  inverses[row] = inverse;
  for (var entry = 0u; entry < 6; entry++) {
    var residual = 0.0;
    for (var k = 0u; k < 6; k++) { residual += inverse[entry][k] * rightSide[row][k]; }
    vectors[entriesAt(0, row, entry)] = Entries(residual, 0, 0, 0);
    solution[6 * row + entry] = 0;
  }
}
