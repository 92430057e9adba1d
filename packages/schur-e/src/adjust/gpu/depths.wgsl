// One workgroup takes one source, and one thread a few of its slots. It sums a patch's equation over the source's
// blocks, and with it the patch's entries in the source's own block of E.

@group(0) @binding(1) var<storage, read> blocks: array<vec2u>;
@group(0) @binding(2) var<storage, read> sourceStarts: array<u32>;
@group(0) @binding(3) var<storage, read> columnOf: array<i32>;
@group(0) @binding(4) var<storage, read> depthSums: array<vec2f>;
@group(0) @binding(5) var<storage, read> terms: array<Terms>;
@group(0) @binding(6) var<storage, read_write> values: array<mat3x2f>;
@group(0) @binding(7) var<storage, read_write> factors: array<f32>; // [2, M]: -Q, and -Q u
@group(0) @binding(8) var<storage, read_write> status: Status;

const LANES = 96u;
const LOADS_AHEAD = 4u;

@compute @workgroup_size(LANES)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let source = groupIndex(group);
  if (source >= params.sources) { return; }
  let end = sourceStarts[source + 1];
  for (var slot = lane; slot < params.patchesPerFrame; slot += LANES) {
    var own = Six();
    var sums = vec2f();
    var summary = Summary();
    var kinds = 0u;
    var ownBlock = 0u;
    for (var first = sourceStarts[source]; first < end; first += LOADS_AHEAD) {
      for (var k = 0u; k < LOADS_AHEAD; k++) {
        let block = min(first + k, end - 1);
        let share = f32(first + k < end);
        let at = block * params.patchesPerFrame + slot;
        own += towardsSource(terms[block].relative, sixOf(values[at])) * share;
        sums += depthSums[at] * share;
        summary.cost += terms[block].cost * share;
        summary.usedEdges += select(0, terms[block].edges / 2, first + k < end);
        kinds |= kindsOf(terms[block].edges, blocks[block].x != blocks[block].y);
        ownBlock = select(ownBlock, block, blocks[block].x == blocks[block].y);
      }
    }
    if (slot == 0) {
      status.summaries[params.iteration % COST_ROWS * params.sources + source] = summary;
      atomicOr(&status.edgeKinds, kinds);
    }

    let column = columnOf[source * params.patchesPerFrame + slot];
    if (column < 0) { continue; }
    values[ownBlock * params.patchesPerFrame + slot] = stored(own);
    let factor = -1 / (sums.x + params.lambda);
    factors[column] = factor;
    factors[params.columns + u32(column)] = factor * sums.y;
  }
}
