// One thread adds up one entry of one block of the upper triangle, over its terms, which lie one after another.

@group(0) @binding(4) var<storage, read> terms: array<f32>;
@group(0) @binding(5) var<storage, read> upperPairs: array<vec2u>;
@group(0) @binding(6) var<storage, read> meetingStarts: array<u32>;

const ENTRIES = 36u;
const LOADS_AHEAD = 4u;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  let block = thread / ENTRIES;
  let entry = thread % ENTRIES;
  if (block >= params.upperPairs) { return; }
  let corners = cornersOf(upperPairs[block]);
  let end = meetingStarts[block + 1] - 1;
  var sum = 0.0;
  for (var first = meetingStarts[block] - 1; first < end; first += LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) { sum += select(0, terms[ENTRIES * min(first + k, end - 1) + entry], first + k < end); }
  }
  storeEntry(corners, entry, sum);
}
