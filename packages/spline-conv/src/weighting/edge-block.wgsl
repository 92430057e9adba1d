// A team of threads owns a block of edges that are neighbours in `order`, and so tend to share their matrices:
// each weight that a thread loads then serves the whole block, from registers. The team's LANES deal out the
// output columns, and its SPLITS deal out the sum over the input channels where that is long.

struct Params { edges: u32, supports: u32, matrices: u32, inVectors: u32, columns: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> order: array<u32>;
@group(0) @binding(2) var<storage, read> x: array<Ins>; // [E, inVectors]
@group(0) @binding(3) var<storage, read> weight: array<Outs>; // [K, Min, columns]
@group(0) @binding(4) var<storage, read> weightIndex: array<u32>; // [E, S]

const TEAM = LANES * SPLITS;

alias Indices = array<u32, BLOCK_EDGES>;
alias Products = array<Outs, BLOCK_EDGES>;

// Past the end of the list, a block repeats the last edge, and `count` says how many are real.
struct Block { edges: Indices, first: u32, count: u32, split: u32 }

fn blockOf(thread: u32) -> Block {
  let first = min(thread / TEAM * BLOCK_EDGES, params.edges);
  var block = Block(Indices(), first, min(BLOCK_EDGES, params.edges - first), thread % TEAM / LANES);
  for (var r = 0u; r < BLOCK_EDGES; r++) { block.edges[r] = order[min(first + r, params.edges - 1)]; }
  return block;
}

// One column of x[edge] · weight[matrix] for each edge, over this thread's split of the channels.
fn timesMatrix(block: Block, matrix: u32, column: u32) -> Products {
  var products = Products();
  for (var i = block.split; i < params.inVectors; i += SPLITS) {
    var weights = array<Outs, IN_WIDTH>();
    for (var k = 0u; k < IN_WIDTH; k++) {
      weights[k] = weight[((matrix * params.inVectors + i) * IN_WIDTH + k) * params.columns + column];
    }
    for (var r = 0u; r < BLOCK_EDGES; r++) {
      let inputs = x[block.edges[r] * params.inVectors + i];
      for (var k = 0u; k < IN_WIDTH; k++) { products[r] = fma(Outs(inputs[k]), weights[k], products[r]); }
    }
  }
  return products;
}

// The lowest of a block's matrices from `least` on, or K when there is none. A block within one spline cell has
// one matrix per support; any other is right too, at the cost of a pass per matrix.
fn nextMatrix(matrices: Indices, least: u32) -> u32 {
  var next = params.matrices;
  for (var r = 0u; r < BLOCK_EDGES; r++) {
    if (matrices[r] >= least) { next = min(next, matrices[r]); }
  }
  return next;
}

fn matricesOf(block: Block, s: u32) -> Indices {
  var matrices = Indices();
  for (var r = 0u; r < BLOCK_EDGES; r++) { matrices[r] = weightIndex[block.edges[r] * params.supports + s]; }
  return matrices;
}
