// One thread multiplies one block by the inverse factors of its row and its column, so that no step has to
// precondition.

@group(0) @binding(1) var<storage, read> pairs: array<vec2u>;
@group(0) @binding(2) var<storage, read> inverses: array<Block>;
@group(0) @binding(3) var<storage, read_write> matrix: array<Block>;

// a bᵀ
fn product(a: Block, b: Block) -> Block {
  var result = Block();
  for (var row = 0u; row < 6; row++) {
    for (var column = 0u; column < 6; column++) {
      for (var k = 0u; k < 6; k++) { result[row][column] += a[row][k] * b[column][k]; }
    }
  }
  return result;
}

@compute @workgroup_size(64)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 64 + lane;
  if (at < params.pairs) { matrix[at] = product(inverses[pairs[at].x], product(inverses[pairs[at].y], matrix[at])); }
}
