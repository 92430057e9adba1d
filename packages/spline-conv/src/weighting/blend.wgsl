// One thread blends one output column for a block of edges (see edge-block.wgsl); one workgroup holds whole teams.

@group(0) @binding(5) var<storage, read> basis: array<f32>; // [E, S]
@group(0) @binding(6) var<storage, read_write> out: array<Outs>; // [E, columns]

var<workgroup> shares: array<Outs, GROUP_SIZE>;

fn blended(block: Block, column: u32) -> Products {
  var sums = Products();
  for (var s = 0u; s < params.supports; s++) {
    let matrices = matricesOf(block, s);
    for (var matrix = nextMatrix(matrices, 0); matrix < params.matrices; matrix = nextMatrix(matrices, matrix + 1)) {
      let products = timesMatrix(block, matrix, column);
      for (var r = 0u; r < BLOCK_EDGES; r++) {
        let share = basis[block.edges[r] * params.supports + s];
        sums[r] = select(sums[r], fma(Outs(share), products[r], sums[r]), matrices[r] == matrix);
      }
    }
  }
  return sums;
}

// The threads of split 0 get the total.
fn sumOverSplits(lane: u32, share: Outs) -> Outs {
  if (SPLITS == 1) { return share; }
  workgroupBarrier();
  shares[lane] = share;
  workgroupBarrier();
  var sum = share;
  if (lane % TEAM < LANES) {
    for (var split = 1u; split < SPLITS; split++) { sum += shares[lane + split * LANES]; }
  }
  return sum;
}

@compute @workgroup_size(GROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let block = blockOf(groupIndex(group) * GROUP_SIZE + lane);
  for (var firstColumn = 0u; firstColumn < params.columns; firstColumn += LANES) {
    let column = firstColumn + lane % LANES;
    let sums = blended(block, min(column, params.columns - 1));
    for (var r = 0u; r < BLOCK_EDGES; r++) {
      let sum = sumOverSplits(lane, sums[r]);
      if (r < block.count && column < params.columns && block.split == 0) {
        out[block.edges[r] * params.columns + column] = sum;
      }
    }
  }
}
