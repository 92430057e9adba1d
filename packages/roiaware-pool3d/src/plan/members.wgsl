// A box's members are the points that it contains, and its mask has a bit for each point. These functions rank and
// select the set bits, so that a workgroup can give each thread one member. The kernel supplies `storedMask`.

// The mask is ranked a tile at a time, with each thread counting a few consecutive words.
const WORDS_PER_THREAD = 8u;
const MASK_TILE = THREADS * WORDS_PER_THREAD;

var<workgroup> membersBefore: array<u32, THREADS>;
var<workgroup> tileMembers: u32;
var<workgroup> maskRange: Range;

// Returns the words of a box's mask that can have a bit set. Every thread must call it.
fn maskRangeOf(box: u32, lane: u32) -> Range {
  if (!BATCHED) { return Range(0, params.maskWords); }
  let at = maskRangeAt(box / BOXES_PER_GROUP);
  if (lane == 0) { maskRange = Range(~tables[at], tables[at + 1]); }
  return workgroupUniformLoad(&maskRange);
}

fn maskWord(box: u32, tile: Range, offset: u32) -> u32 {
  let word = tile.begin + offset;
  return select(0, storedMask(box, min(word, tile.end - 1)), word < tile.end);
}

// Counts the members in a tile, and leaves the prefix sums that `memberAt` needs.
fn rankTile(box: u32, tile: Range, lane: u32) -> u32 {
  var count = 0u;
  for (var k = 0u; k < WORDS_PER_THREAD; k++) {
    count += countOneBits(maskWord(box, tile, lane * WORDS_PER_THREAD + k));
  }
  let prefix = workgroupScan(lane, count);
  membersBefore[lane] = prefix.before;
  if (lane == 0) { tileMembers = prefix.total; }
  return workgroupUniformLoad(&tileMembers);
}

// Returns the point with `rank` members before it in the tile. It finds its thread, then its word, then its bit.
fn memberAt(box: u32, tile: Range, rank: u32) -> u32 {
  var thread = 0u;
  for (var level = 0u; level < firstTrailingBit(THREADS); level++) {
    let step = (THREADS / 2) >> level;
    thread += select(0, step, membersBefore[thread + step] <= rank);
  }
  let before = rank - membersBefore[thread];
  var skip = 0u;
  var word = 0u;
  var mask = 0u;
  var seen = 0u;
  for (var k = 0u; k < WORDS_PER_THREAD; k++) {
    let candidate = maskWord(box, tile, thread * WORDS_PER_THREAD + k);
    if (seen <= before) {
      word = k;
      mask = candidate;
      skip = before - seen;
    }
    seen += countOneBits(candidate);
  }
  var bit = 0u;
  for (var level = 0u; level < 5; level++) {
    let step = 16u >> level;
    bit += select(0, step, countOneBits(mask & ((1u << (bit + step)) - 1)) <= skip);
  }
  return (tile.begin + thread * WORDS_PER_THREAD + word) * 32 + bit;
}
