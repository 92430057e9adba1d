// One thread sums a tile of up to 4 x 4 weights over one piece of the sorted terms. A piece is where chunk c of
// the list meets matrix k, and has the number c + k, which grows by one at every cut of either kind.

struct Params { supports: u32, matrices: u32, inVectors: u32, columns: u32, chunk: u32, pieces: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> terms: array<u32>; // edge * S + support, by matrix
@group(0) @binding(2) var<storage, read> ends: array<u32>; // of each matrix's terms
@group(0) @binding(3) var<storage, read> x: array<Ins>; // [E, inVectors]
@group(0) @binding(4) var<storage, read> basis: array<f32>;
@group(0) @binding(5) var<storage, read> gradOut: array<Outs>; // [E, columns]
@group(0) @binding(6) var<storage, read_write> partials: array<Outs>; // [pieces, Min, columns]
@group(0) @binding(7) var<storage, read_write> partialMatrix: array<u32>;

// Terms are loaded, and added, in runs: the loads overlap, and a long sum rounds less.
const RUN = 8u;

fn matrixOf(piece: u32) -> u32 {
  var low = 0u;
  var high = params.matrices - 1;
  while (low < high) {
    let middle = (low + high) / 2;
    if (ends[middle] / params.chunk + middle < piece) { low = middle + 1; } else { high = middle; }
  }
  return low;
}

@compute @workgroup_size(128)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 128 + lane;
  let column = thread % params.columns;
  let i = thread / params.columns % params.inVectors;
  let piece = thread / params.columns / params.inVectors;
  if (piece >= params.pieces) { return; }

  let matrix = matrixOf(piece);
  var begin = (piece - matrix) * params.chunk;
  let end = min(begin + params.chunk, ends[matrix]);
  if (matrix > 0) { begin = max(begin, ends[matrix - 1]); }

  var sums = array<Outs, IN_WIDTH>();
  for (var first = begin; first < end; first += RUN) {
    var run = array<Outs, IN_WIDTH>();
    for (var t = 0u; t < RUN; t++) {
      let term = terms[min(first + t, end - 1)];
      let edge = term / params.supports;
      let scaled = basis[term] * gradOut[edge * params.columns + column];
      let inputs = x[edge * params.inVectors + i];
      for (var k = 0u; k < IN_WIDTH; k++) {
        run[k] = select(run[k], fma(Outs(inputs[k]), scaled, run[k]), first + t < end);
      }
    }
    for (var k = 0u; k < IN_WIDTH; k++) { sums[k] += run[k]; }
  }

  for (var k = 0u; k < IN_WIDTH; k++) {
    partials[((piece * params.inVectors + i) * IN_WIDTH + k) * params.columns + column] = sums[k];
  }
  if (i == 0 && column == 0) { partialMatrix[piece] = matrix; }
}
