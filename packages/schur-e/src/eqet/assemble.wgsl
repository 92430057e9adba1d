// One workgroup adds up BLOCKS blocks of the upper triangle, each over its terms, which lie one after another. A thread
// adds four entries. The sums then pass through workgroup memory, so that blocks and their mirror images are both
// written along their rows.

@group(0) @binding(4) var<storage, read> terms: array<array<vec4f, 9>>;
@group(0) @binding(5) var<storage, read> upperPairs: array<vec2u>;
@group(0) @binding(6) var<storage, read> meetingStarts: array<u32>;

const LOADS_AHEAD = 4u;

var<workgroup> sums: array<array<f32, 36>, BLOCKS>;
var<workgroup> corners: array<vec2u, BLOCKS>;

fn sumOfTerms(block: u32, vector: u32) -> vec4f {
  let end = meetingStarts[block + 1] - 1;
  var sum = vec4f();
  for (var first = meetingStarts[block] - 1; first < end; first += LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) { sum += select(vec4f(), terms[min(first + k, end - 1)][vector], first + k < end); }
  }
  return sum;
}

@compute @workgroup_size(9 * BLOCKS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let first = groupIndex(group) * BLOCKS;
  if (first >= params.upperPairs) { return; }
  let count = min(BLOCKS, params.upperPairs - first);
  if (lane < count) { corners[lane] = cornersOf(upperPairs[first + lane]); }
  if (lane < 9 * count) {
    let sum = sumOfTerms(first + lane / 9, lane % 9);
    for (var k = 0u; k < 4; k++) { sums[lane / 9][lane % 9 * 4 + k] = sum[k]; }
  }
  workgroupBarrier();
  for (var at = lane; at < 36 * count; at += 9 * BLOCKS) {
    // In the order of memory: a dense matrix has the same row of neighbouring blocks side by side.
    let block = select(at / 6 % count, at / 36, SPARSE);
    let row = select(at / 6 / count, at / 6 % 6, SPARSE);
    let column = at % 6;
    let entry = sums[block][6 * row + column];
    let mirrored = sums[block][6 * column + row];
    let corner = corners[block];
    let offset = row * rowStride() + column;
    // Mirroring within a diagonal block too makes the result exactly symmetric.
    out[corner.x + offset] = select(entry, mirrored, corner.x == corner.y && row > column);
    if (corner.x != corner.y) { out[corner.y + offset] = mirrored; }
  }
}
