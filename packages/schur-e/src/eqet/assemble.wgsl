// One thread adds up four entries of one block of the upper triangle, over its terms, which lie one after another.

@group(0) @binding(4) var<storage, read> terms: array<vec4f>;
@group(0) @binding(5) var<storage, read> upperPairs: array<vec2u>;
@group(0) @binding(6) var<storage, read> meetingStarts: array<u32>;

const LOADS_AHEAD = 4u;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  let block = thread / 9;
  if (block >= params.upperPairs) { return; }
  let corners = cornersOf(upperPairs[block]);
  let end = meetingStarts[block + 1] - 1;
  var sum = vec4f();
  for (var first = meetingStarts[block] - 1; first < end; first += LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) { sum += select(vec4f(), terms[9 * min(first + k, end - 1) + thread % 9], first + k < end); }
  }
  for (var k = 0u; k < 4; k++) { storeEntry(corners, thread % 9 * 4 + k, sum[k]); }
}
