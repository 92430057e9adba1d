// The points that a box holds, by their rank in its mask, so that a workgroup can give each thread one. A mask
// has a bit for each point, and the kernel supplies `storedMask(box, word)`.

// The mask is ranked a stretch at a time, each thread counting MASK_RUN words of it.
const MASK_RUN = 8u;
const STRETCH = LANES * MASK_RUN;

var<workgroup> membersBefore: array<u32, LANES>;
var<workgroup> stretchMembers: u32;
var<workgroup> reach: Range;

// The words of a box's mask that can have a bit. Every thread must call it.
fn reachOf(box: u32, lane: u32) -> Range {
  if (!BATCHED) { return Range(0, params.maskWords); }
  if (lane == 0) { reach = Range(~tables[reachAt(box / 32)], tables[reachAt(box / 32) + 1]); }
  return workgroupUniformLoad(&reach);
}

fn maskWord(box: u32, stretch: Range, offset: u32) -> u32 {
  let word = stretch.begin + offset;
  return select(0, storedMask(box, min(word, stretch.end - 1)), word < stretch.end);
}

// Counts the members in a stretch, and leaves what `memberAt` needs.
fn rankStretch(box: u32, stretch: Range, lane: u32) -> u32 {
  var count = 0u;
  for (var k = 0u; k < MASK_RUN; k++) { count += countOneBits(maskWord(box, stretch, lane * MASK_RUN + k)); }
  let prefix = workgroupScan(lane, count);
  membersBefore[lane] = prefix.before;
  if (lane == 0) { stretchMembers = prefix.total; }
  return workgroupUniformLoad(&stretchMembers);
}

// The point with `rank` members before it in the stretch: find its run, then its word, then its bit.
fn memberAt(box: u32, stretch: Range, rank: u32) -> u32 {
  var run = 0u;
  for (var level = 0u; level < firstTrailingBit(LANES); level++) {
    let step = (LANES / 2) >> level;
    run += select(0, step, membersBefore[run + step] <= rank);
  }
  let before = rank - membersBefore[run];
  var skip = 0u;
  var word = 0u;
  var mask = 0u;
  var seen = 0u;
  for (var k = 0u; k < MASK_RUN; k++) {
    let candidate = maskWord(box, stretch, run * MASK_RUN + k);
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
  return (stretch.begin + run * MASK_RUN + word) * 32 + bit;
}
