// One workgroup finishes the counting sort of one box: it scans the counts, claims room for the list, and fills it.

@group(0) @binding(1) var<storage, read> bundles: array<Bundle>;
@group(0) @binding(2) var<storage, read> points: array<f32>;
@group(0) @binding(3) var<storage, read_write> tables: array<u32>;
@group(0) @binding(4) var<storage, read_write> lists: array<u32>;
@group(0) @binding(5) var<storage, read_write> claimed: atomic<u32>; // of `lists`, if they may overflow
@group(0) @binding(6) var<storage, read_write> masks: array<u32>; // [masked, maskWords]

const RUN = 8u;

struct Sums { kept: u32, occupied: u32 }

var<workgroup> listLength: u32;
var<workgroup> claimedStart: u32;

fn maskAt(box: u32, word: u32) -> u32 {
  return (box - params.firstMasked) * params.maskWords + word;
}

fn storedMask(box: u32, word: u32) -> u32 {
  return masks[maskAt(box, word)];
}

// Caps the counts, and gives each occupied voxel its start, its cursor and its rank.
fn scanVoxels(box: u32, lane: u32) -> Sums {
  var carry = Sums();
  let end = (box + 1) * params.voxels;
  for (var tile = box * params.voxels; tile < end; tile += LANES * RUN) {
    let first = tile + lane * RUN;
    var counts = array<u32, RUN>();
    var own = Sums();
    for (var k = 0u; k < RUN; k++) {
      counts[k] = select(0, min(tables[countAt(min(first + k, end - 1))], params.cap), first + k < end);
      own = Sums(own.kept + counts[k], own.occupied + min(counts[k], 1));
    }
    let kept = workgroupScan(lane, own.kept);
    var occupied = Prefix();
    if (RANKED) { occupied = workgroupScan(lane, own.occupied); }
    var before = Sums(carry.kept + kept.before, carry.occupied + occupied.before);
    for (var k = 0u; k < RUN; k++) {
      if (counts[k] == 0) { continue; }
      tables[countAt(first + k)] = counts[k];
      tables[startAt(first + k)] = before.kept;
      tables[cursorAt(first + k)] = 0;
      if (RANKED) { tables[rankAt(first + k)] = before.occupied; }
      before = Sums(before.kept + counts[k], before.occupied + 1);
    }
    carry = Sums(carry.kept + kept.total, carry.occupied + occupied.total);
  }
  return carry;
}

// First come, first served: where a list lies varies between runs, but not what is in it.
fn claim(box: u32, length: u32) -> u32 {
  if (!MAY_OVERFLOW) { return box * params.longestList; }
  let start = atomicAdd(&claimed, length);
  return select(UNLISTED, start, start + length <= params.listRoom || length == 0);
}

@compute @workgroup_size(LANES)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) >= params.masked) { return; }
  let box = params.firstMasked + groupIndex(group);
  let sums = scanVoxels(box, lane);
  if (lane == 0) {
    listLength = sums.kept;
    claimedStart = claim(box, sums.kept);
    tables[listStartAt(box)] = claimedStart;
    tables[firstRowAt(box)] = sums.occupied;
  }
  storageBarrier();
  if (workgroupUniformLoad(&listLength) == 0) { return; }
  let words = reachOf(box, lane);
  placeMembers(box, words, claimedStart, lane);
  if (!REUSES_MASKS) { return; }
  // Cheaper than clearing them all for the next boxes: in a batch, most of a mask is never touched.
  storageBarrier();
  for (var word = words.begin + lane; word < words.end; word += LANES) { masks[maskAt(box, word)] = 0; }
}
