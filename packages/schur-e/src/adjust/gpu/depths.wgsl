// One workgroup takes one source, and one thread a few of its slots. Over the source's blocks, the thread sums a
// patch's equation, and its entries in the source's diagonal block (i, i) of E.

var<storage, read> blocks: array<vec2u>;
var<storage, read> sourceStarts: array<u32>;
var<storage, read> columnOf: array<i32>;
var<storage, read> depthSums: array<vec2f>;
var<storage, read> terms: array<Terms>;
var<storage, read_write> values: array<mat3x2f>;
var<storage, read_write> factors: array<f32>; // [2, M]: -Q, and -Q u
var<storage, read_write> status: Status;

const LANES = 96u;
const UNROLL = 4u;

@compute @workgroup_size(LANES)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let source = groupIndex(group);
  if (source >= params.sources) { return; }
  let end = sourceStarts[source + 1];
  for (var slot = lane; slot < params.patchesPerFrame; slot += LANES) {
    var diagonal = Vec6();
    var sums = vec2f();
    var summary = Summary();
    var kinds = 0u;
    var diagonalBlock = 0u;
    for (var first = sourceStarts[source]; first < end; first += UNROLL) {
      for (var k = 0u; k < UNROLL; k++) {
        let block = min(first + k, end - 1);
        let mask = f32(first + k < end);
        let at = block * params.patchesPerFrame + slot;
        diagonal += toSourceJacobian(terms[block].relative, unpackVec6(values[at])) * mask;
        sums += depthSums[at] * mask;
        summary.cost += terms[block].cost * mask;
        summary.usedEdges += select(0, terms[block].edges / 2, first + k < end);
        kinds |= kindsOf(terms[block].edges, blocks[block].x != blocks[block].y);
        diagonalBlock = select(diagonalBlock, block, blocks[block].x == blocks[block].y);
      }
    }
    if (slot == 0) {
      status.summaries[params.iteration % RING_ITERATIONS * params.sources + source] = summary;
      atomicOr(&status.edgeKinds, kinds);
    }

    let column = columnOf[source * params.patchesPerFrame + slot];
    if (column < 0) { continue; }
    values[diagonalBlock * params.patchesPerFrame + slot] = packVec6(diagonal);
    let factor = -1 / (sums.x + params.lambda);
    factors[column] = factor;
    factors[params.columns + u32(column)] = factor * sums.y;
  }
}
