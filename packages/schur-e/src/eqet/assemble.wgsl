// One thread adds up WIDTH entries of one block of the upper triangle, over its terms, which lie one after another.

@group(0) @binding(4) var<storage, read> terms: array<Floats>;
@group(0) @binding(5) var<storage, read> upperPairs: array<vec2u>;
@group(0) @binding(6) var<storage, read> meetingStarts: array<u32>;

const TEAM = 36 / WIDTH;
const LOADS_AHEAD = 4u;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  let block = thread / TEAM;
  if (block >= params.upperPairs) { return; }
  let corners = cornersOf(upperPairs[block]);
  let end = meetingStarts[block + 1] - 1;
  var sum = Floats();
  for (var first = meetingStarts[block] - 1; first < end; first += LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) { sum += select(Floats(), terms[TEAM * min(first + k, end - 1) + thread % TEAM], first + k < end); }
  }
  for (var k = 0u; k < WIDTH; k++) { storeEntry(corners, thread % TEAM * WIDTH + k, vec4f(sum)[k]); }
}
