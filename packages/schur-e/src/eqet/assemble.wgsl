// One workgroup sums the terms of BLOCKS blocks of the upper triangle. A block's terms are contiguous, and one thread
// sums four of its entries. The sums then pass through workgroup memory, so that the stores of both the blocks and
// their transposes coalesce.

var<storage, read> terms: array<array<vec4f, 9>>;
var<storage, read> upperPairs: array<vec2u>;
var<storage, read> termStarts: array<u32>;

const UNROLL = 4u;

var<workgroup> sums: array<array<f32, 36>, BLOCKS>;
var<workgroup> offsets: array<vec2u, BLOCKS>;

fn sumOfTerms(block: u32, vector: u32) -> vec4f {
  let end = termStarts[block + 1] - 1;
  var sum = vec4f();
  for (var first = termStarts[block] - 1; first < end; first += UNROLL) {
    for (var k = 0u; k < UNROLL; k++) { sum += select(vec4f(), terms[min(first + k, end - 1)][vector], first + k < end); }
  }
  return sum;
}

@compute @workgroup_size(9 * BLOCKS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let first = groupIndex(group) * BLOCKS;
  if (first >= params.upperPairs) { return; }
  let count = min(BLOCKS, params.upperPairs - first);
  if (lane < count) { offsets[lane] = blockOffsets(upperPairs[first + lane]); }
  if (lane < 9 * count) {
    let sum = sumOfTerms(first + lane / 9, lane % 9);
    for (var k = 0u; k < 4; k++) { sums[lane / 9][lane % 9 * 4 + k] = sum[k]; }
  }
  workgroupBarrier();
  for (var at = lane; at < 36 * count; at += 9 * BLOCKS) {
    // Threads follow the order of memory: a dense matrix has the same row of neighbouring blocks side by side.
    let block = select(at / 6 % count, at / 36, SPARSE);
    let row = select(at / 6 / count, at / 6 % 6, SPARSE);
    let column = at % 6;
    let entry = sums[block][6 * row + column];
    let mirrored = sums[block][6 * column + row];
    let offset = offsets[block];
    let within = row * rowStride() + column;
    // Mirroring within a diagonal block too makes the result exactly symmetric.
    out[offset.x + within] = select(entry, mirrored, offset.x == offset.y && row > column);
    if (offset.x != offset.y) { out[offset.y + within] = mirrored; }
  }
}
