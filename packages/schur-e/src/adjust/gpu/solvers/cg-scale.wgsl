// One thread multiplies one block by the inverse factors of its row and its column, so that no step has to
// precondition. One workgroup takes a tile, which it rearranges in place.

var<storage, read> pairs: array<vec2u>;
var<storage, read> inverses: array<Block>;
var<storage, read_write> matrix: array<vec4f>;

// This returns a bᵀ.
fn product(a: Block, b: Block) -> Block {
  var result = Block();
  for (var row = 0u; row < 6; row++) {
    for (var column = 0u; column < 6; column++) {
      for (var k = 0u; k < 6; k++) { result[row][column] += a[row][k] * b[column][k]; }
    }
  }
  return result;
}

fn load(at: u32) -> Block {
  var block = Block();
  for (var k = 0u; k < 36; k++) { block[k / 6][k % 6] = matrix[9 * at + k / 4][k % 4]; }
  return block;
}

fn store(at: u32, block: Block) {
  let address = tiledAddress(at);
  for (var vector = 0u; vector < 9; vector++) {
    let k = 4 * vector;
    let next = k + 2;
    matrix[address.first + vector * address.stride] = vec4f(block[k / 6][k % 6], block[k / 6][k % 6 + 1], block[next / 6][next % 6], block[next / 6][next % 6 + 1]);
  }
}

@compute @workgroup_size(TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * TILE + lane;
  var scaled = Block();
  if (at < params.pairs) { scaled = product(inverses[pairs[at].x], product(inverses[pairs[at].y], load(at))); }
  storageBarrier();
  if (at < params.pairs) { store(at, scaled); }
}
