// One thread inverts the Cholesky factor of one diagonal block, and initialises its frame's vectors. A 6 x 6 block is
// too small to split among threads.

var<storage, read> pairs: array<vec2u>;
var<storage, read> matrix: array<Block>;
var<storage, read> rightSide: array<array<f32, 6>>;
var<storage, read_write> inverses: array<Block>;
var<storage, read_write> vectors: array<Entries>;
var<storage, read_write> solution: array<f32>;
var<storage, read_write> status: Status;

// The row operations that make the block upper triangular turn the identity into the inverse factor.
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

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let row = groupIndex(group) * THREADS + lane;
  if (row >= params.freeFrames) { return; }
  // A frame in no edge has no block, and nothing to solve.
  var inverse = Block();
  let offset = blockOffset(row, row);
  if (offset != NO_BLOCK) { inverse = inverseFactor(matrix[offset / 36]); }
  inverses[row] = inverse;
  for (var entry = 0u; entry < 6; entry++) {
    var residual = 0.0;
    for (var k = 0u; k < 6; k++) { residual += inverse[entry][k] * rightSide[row][k]; }
    vectors[entriesAt(0, row, entry)] = Entries(residual, 0, 0, 0);
    solution[6 * row + entry] = 0;
  }
}
