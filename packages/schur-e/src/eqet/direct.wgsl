// One workgroup makes two rows of one block of the result. It finds the sources that both of the block's frames see,
// and its threads share their slots. That needs no coupling and one dispatch, but reads E once for every block.

@group(0) @binding(5) var<storage, read> byTarget: array<u32>;
@group(0) @binding(6) var<storage, read> targetStarts: array<u32>;

// The twelve entries of the two rows.
alias Floats = mat3x4f;
const SPLITS = 256u;
const LOADS_AHEAD = 3u;
const NONE = 0xffffffffu;

// A source's blocks in the two frames.
struct Meeting { left: u32, right: u32, source: u32 }

var<workgroup> meetings: array<Meeting, 256>;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

fn sourceUpTo(position: u32, source: u32) -> bool {
  return blocks[byTarget[position]].x <= source;
}

// The block from `source` to a free frame, if there is one.
fn findBlock(source: u32, frame: u32) -> u32 {
  let end = targetStarts[frame + 1];
  let position = lastSourceUpTo(targetStarts[frame], end, source);
  return select(NONE, byTarget[position], position < end && blocks[byTarget[position]].x == source);
}

fn termAt(item: u32, items: u32, third: u32) -> Floats {
  let meeting = meetings[min(item, items - 1) / params.patchesPerFrame];
  let slot = item % params.patchesPerFrame;
  let column = select(-1, columnOf[slotOf(meeting.source, slot)], item < items && meeting.right != NONE);
  let left = select(vec2f(), values[meeting.left * params.patchesPerFrame + slot][third], column >= 0) * weightOf(column);
  let right = unlessAbsent(values[select(meeting.right, meeting.left, meeting.right == NONE) * params.patchesPerFrame + slot], column);
  return Floats(left.x * vec4f(right[0], right[1]), vec4f(left.x * right[2], left.y * right[0]), left.y * vec4f(right[1], right[2]));
}

// Mirroring the upper triangle, also within a diagonal block, makes the result exactly symmetric.
fn storeEntry(corners: vec2u, entry: u32, value: f32) {
  let row = entry / 6;
  let column = entry % 6;
  if (corners.x == corners.y && row > column) { return; }
  out[corners.x + row * rowStride() + column] = value;
  out[corners.y + column * rowStride() + row] = value;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let task = groupIndex(group) / 3;
  let third = groupIndex(group) % 3;
  var pair = vec2u(task / params.freeFrames, task % params.freeFrames);
  if (LISTED) { pair = pairs[task]; }
  if (pair.x > pair.y || (LISTED && task >= params.pairs)) { return; }

  var sums = Floats();
  let end = targetStarts[pair.x + 1];
  for (var first = targetStarts[pair.x]; first < end; first += 256) {
    if (first + lane < end) {
      let left = byTarget[first + lane];
      meetings[lane] = Meeting(left, findBlock(blocks[left].x, pair.y), blocks[left].x);
    }
    workgroupBarrier();
    let items = min(end - first, 256) * params.patchesPerFrame;
    for (var item = lane; item < items; item += 256 * LOADS_AHEAD) {
      for (var k = 0u; k < LOADS_AHEAD; k++) { sums += termAt(item + 256 * k, items, third); }
    }
    workgroupBarrier();
  }
  sums = overSplits(lane, sums);
  if (lane > 0) { return; }
  let corners = cornersOf(pair);
  for (var entry = 0u; entry < 12; entry++) { storeEntry(corners, 12 * third + entry, sums[entry / 4][entry % 4]); }
}
