// A workgroup writes a box's list: its kept points by voxel, and by index within a voxel. It takes the members in
// ascending order, one per thread. A member's position is its voxel's cursor plus the number of lower threads in the
// same voxel.

const THREAD_WORDS = THREADS / 32;
const RADIX = 1u << DIGIT_BITS;

// Each thread sets its bit under each digit of its voxel. The threads found under all of one thread's digits are its
// peers: they are in the same voxel. This is CUDA's match_any, without subgroups.
var<workgroup> lanesWith: array<array<array<atomic<u32>, RADIX>, THREAD_WORDS>, DIGITS>;

fn digitOf(voxel: u32, digit: u32) -> u32 {
  return extractBits(voxel, DIGIT_BITS * digit, DIGIT_BITS);
}

// A thread calls this once to set its bits and once to clear them. No other thread writes those bits, so no barrier is
// needed between one iteration and the next.
fn toggle(voxel: u32, lane: u32) {
  for (var digit = 0u; digit < DIGITS; digit++) {
    atomicXor(&lanesWith[digit][lane / 32][digitOf(voxel, digit)], 1u << (lane % 32));
  }
}

struct Peers { lower: u32, all: u32 }

fn peersOf(voxel: u32, lane: u32) -> Peers {
  var peers = Peers();
  for (var word = 0u; word < THREAD_WORDS; word++) {
    var same = 0xffffffffu;
    for (var digit = 0u; digit < DIGITS; digit++) {
      same &= atomicLoad(&lanesWith[digit][word][digitOf(voxel, digit)]);
    }
    if (word == lane / 32) { peers.lower = peers.all + countOneBits(same & ((1u << (lane % 32)) - 1)); }
    peers.all += countOneBits(same);
  }
  return peers;
}

// The cursors of the box's occupied voxels must be 0. They end up FULL, even if the list has OVERFLOWED.
fn placeMembers(box: u32, words: Range, listStart: u32, lane: u32) {
  let geometry = boxAt(box);
  for (var begin = words.begin; begin < words.end; begin += MASK_TILE) {
    let tile = Range(begin, min(begin + MASK_TILE, words.end));
    let members = rankTile(box, tile, lane);
    for (var first = 0u; first < members; first += THREADS) {
      let present = first + lane < members;
      let point = memberAt(box, tile, min(first + lane, members - 1));
      let voxel = voxelOf(geometry, pointAt(point)) - params.firstVoxel;
      let slot = box * params.voxels + voxel;
      let count = tables[countAt(slot)];
      let start = tables[startAt(slot)];
      let cursor = tables[cursorAt(slot)];
      if (present) { toggle(voxel, lane); }
      storageBarrier();
      workgroupBarrier();

      let peers = peersOf(voxel, lane);
      let position = cursor + peers.lower;
      if (present && position < count) {
        if (listStart != OVERFLOWED) { lists[listStart + start + position] = point; }
        let fills = position + 1 == count;
        if (fills || peers.lower + 1 == peers.all) {
          tables[cursorAt(slot)] = select(position + 1, FULL | point, fills);
        }
      }
      storageBarrier();
      workgroupBarrier();
      if (present) { toggle(voxel, lane); }
    }
  }
}
