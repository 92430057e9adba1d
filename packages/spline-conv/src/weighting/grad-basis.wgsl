// One thread multiplies a block of edges as the forward does (see edge-block.wgsl), and dots its columns with
// gradOut. Its team then adds up these shares, one support at a time.

@group(0) @binding(5) var<storage, read> gradOut: array<Outs>; // [E, columns]
@group(0) @binding(6) var<storage, read_write> gradBasis: array<f32>; // [E, S]

var<workgroup> shares: array<array<f32, GROUP_SIZE + 1>, BLOCK_EDGES>;

fn dotProduct(a: Outs, b: Outs) -> f32 {
  // A scalar is spread over all four components here, so only one of them may count.
  let terms = vec4f(a * b);
  return select(terms.x + terms.y + terms.z + terms.w, terms.x, OUT_WIDTH == 1);
}

@compute @workgroup_size(GROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let block = blockOf(groupIndex(group) * GROUP_SIZE + lane);
  let member = lane % TEAM;
  for (var s = 0u; s < params.supports; s++) {
    let matrices = matricesOf(block, s);
    var dots = array<f32, BLOCK_EDGES>();
    for (var matrix = nextMatrix(matrices, 0); matrix < params.matrices; matrix = nextMatrix(matrices, matrix + 1)) {
      for (var column = lane % LANES; column < params.columns; column += LANES) {
        let products = timesMatrix(block, matrix, column);
        for (var r = 0u; r < BLOCK_EDGES; r++) {
          let term = dotProduct(products[r], gradOut[block.edges[r] * params.columns + column]);
          dots[r] += select(0, term, matrices[r] == matrix);
        }
      }
    }

    for (var r = 0u; r < BLOCK_EDGES; r++) { shares[r][lane] = dots[r]; }
    workgroupBarrier();
    for (var r = member; r < block.count; r += TEAM) {
      var sum = 0.0;
      for (var other = 0u; other < TEAM; other++) { sum += shares[r][lane - member + other]; }
      gradBasis[order[block.first + r] * params.supports + s] = sum;
    }
    workgroupBarrier();
  }
}
