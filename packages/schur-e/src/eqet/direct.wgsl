// One workgroup computes two rows of one block of the result. It finds the sources that both of the block's frames see,
// and its threads split their slots. That takes one dispatch and needs no coupling, but it reads E once for every
// block.

var<storage, read> byTarget: array<u32>;
var<storage, read> targetStarts: array<u32>;

// The two rows have twelve entries.
alias Floats = mat3x4f;
const SPLITS = 256u;
const UNROLL = 3u;
const NONE = 0xffffffffu;

// These are one source's blocks for the two frames.
struct BlockPair { left: u32, right: u32, source: u32 }

var<workgroup> blockPairs: array<BlockPair, 256>;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

fn sourceUpTo(position: u32, source: u32) -> bool {
  return blocks[byTarget[position]].x <= source;
}

// This returns the block from `source` to a free frame, or NONE.
fn findBlock(source: u32, frame: u32) -> u32 {
  let end = targetStarts[frame + 1];
  let position = lastSourceUpTo(targetStarts[frame], end, source);
  return select(NONE, byTarget[position], position < end && blocks[byTarget[position]].x == source);
}

fn termAt(item: u32, items: u32, rowPair: u32) -> Floats {
  let pair = blockPairs[min(item, items - 1) / params.patchesPerFrame];
  let slot = item % params.patchesPerFrame;
  let column = select(-1, columnOf[slotOf(pair.source, slot)], item < items && pair.right != NONE);
  let left = select(vec2f(), values[pair.left * params.patchesPerFrame + slot][rowPair], column >= 0) * weightOf(column);
  let right = zeroIfAbsent(values[select(pair.right, pair.left, pair.right == NONE) * params.patchesPerFrame + slot], column);
  return Floats(left.x * vec4f(right[0], right[1]), vec4f(left.x * right[2], left.y * right[0]), left.y * vec4f(right[1], right[2]));
}

// Mirroring the upper triangle, also within a diagonal block, makes the result exactly symmetric.
fn storeEntry(offsets: vec2u, entry: u32, value: f32) {
  let row = entry / 6;
  let column = entry % 6;
  if (offsets.x == offsets.y && row > column) { return; }
  out[offsets.x + row * rowStride() + column] = value;
  out[offsets.y + column * rowStride() + row] = value;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let task = groupIndex(group) / ROW_PAIRS;
  let rowPair = groupIndex(group) % ROW_PAIRS;
  var pair = vec2u(task / params.freeFrames, task % params.freeFrames);
  if (LISTED) { pair = pairs[task]; }
  if (pair.x > pair.y || (LISTED && task >= params.pairs)) { return; }

  var sums = Floats();
  let end = targetStarts[pair.x + 1];
  for (var first = targetStarts[pair.x]; first < end; first += 256) {
    if (first + lane < end) {
      let left = byTarget[first + lane];
      blockPairs[lane] = BlockPair(left, findBlock(blocks[left].x, pair.y), blocks[left].x);
    }
    workgroupBarrier();
    let items = min(end - first, 256) * params.patchesPerFrame;
    for (var item = lane; item < items; item += 256 * UNROLL) {
      for (var k = 0u; k < UNROLL; k++) { sums += termAt(item + 256 * k, items, rowPair); }
    }
    workgroupBarrier();
  }
  sums = overSplits(lane, sums);
  if (lane > 0) { return; }
  let offsets = blockOffsets(pair);
  for (var entry = 0u; entry < 12; entry++) { storeEntry(offsets, 12 * rowPair + entry, sums[entry / 4][entry % 4]); }
}
