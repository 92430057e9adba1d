// A workgroup writes a box's list: its kept points by voxel, and by index within a voxel. It takes the members in
// ascending order, one per thread. A member's place is its voxel's cursor plus the lower threads in that voxel.

const LANES = 256u;
const LANE_WORDS = LANES / 32;

// A bit for each thread, under each 6-bit digit of its voxel. Those under all of mine are in my voxel.
var<workgroup> lanesWith: array<array<array<atomic<u32>, 64>, LANE_WORDS>, DIGITS>;

fn digitOf(voxel: u32, digit: u32) -> u32 {
  return extractBits(voxel, 6 * digit, 6);
}

// Once to enter, once to leave. Each bit has one owner, so no barrier need stand between one turn and the next.
fn toggle(voxel: u32, lane: u32) {
  for (var digit = 0u; digit < DIGITS; digit++) {
    atomicXor(&lanesWith[digit][lane / 32][digitOf(voxel, digit)], 1u << (lane % 32));
  }
}

struct Peers { lower: u32, all: u32 }

fn peersOf(voxel: u32, lane: u32) -> Peers {
  var peers = Peers();
  for (var word = 0u; word < LANE_WORDS; word++) {
    var same = 0xffffffffu;
    for (var digit = 0u; digit < DIGITS; digit++) { same &= atomicLoad(&lanesWith[digit][word][digitOf(voxel, digit)]); }
    if (word == lane / 32) { peers.lower = peers.all + countOneBits(same & ((1u << (lane % 32)) - 1)); }
    peers.all += countOneBits(same);
  }
  return peers;
}

// The cursors of the box's occupied voxels must be 0. They end up FULL, even if the list is UNLISTED.
fn placeMembers(box: u32, words: Range, listStart: u32, lane: u32) {
  let shape = boxAt(box);
  for (var begin = words.begin; begin < words.end; begin += STRETCH) {
    let stretch = Range(begin, min(begin + STRETCH, words.end));
    let members = rankStretch(box, stretch, lane);
    for (var first = 0u; first < members; first += LANES) {
      let present = first + lane < members;
      let point = memberAt(box, stretch, min(first + lane, members - 1));
      let voxel = voxelOf(shape, pointAt(point)) - params.firstVoxel;
      let slot = box * params.voxels + voxel;
      let count = tables[countAt(slot)];
      let start = tables[startAt(slot)];
      let cursor = tables[cursorAt(slot)];
      if (present) { toggle(voxel, lane); }
      storageBarrier();
      workgroupBarrier();

      let peers = peersOf(voxel, lane);
      let place = cursor + peers.lower;
      if (present && place < count) {
        if (listStart != UNLISTED) { lists[listStart + start + place] = point; }
        let fills = place + 1 == count;
        if (fills || peers.lower + 1 == peers.all) { tables[cursorAt(slot)] = select(place + 1, FULL | point, fills); }
      }
      storageBarrier();
      workgroupBarrier();
      if (present) { toggle(voxel, lane); }
    }
  }
}
