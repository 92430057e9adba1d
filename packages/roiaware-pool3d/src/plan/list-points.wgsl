// One workgroup finishes the counting sort of one box: it scans the counts, allocates the box's list, and fills it.

var<storage, read> boxGroups: array<BoxGroup>;
var<storage, read> points: array<f32>;
var<storage, read_write> tables: array<u32>;
var<storage, read_write> lists: array<u32>;
var<storage, read_write> allocated: atomic<u32>; // the words of `lists` in use, if they may overflow
var<storage, read_write> masks: array<u32>; // [masked, maskWords]

const VOXELS_PER_THREAD = 8u;

struct Sums { kept: u32, occupied: u32 }

var<workgroup> listLength: u32;
var<workgroup> allocatedStart: u32;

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
  for (var tile = box * params.voxels; tile < end; tile += THREADS * VOXELS_PER_THREAD) {
    let first = tile + lane * VOXELS_PER_THREAD;
    var counts = array<u32, VOXELS_PER_THREAD>();
    var own = Sums();
    for (var k = 0u; k < VOXELS_PER_THREAD; k++) {
      counts[k] = select(0, min(tables[countAt(min(first + k, end - 1))], params.cap), first + k < end);
      own = Sums(own.kept + counts[k], own.occupied + min(counts[k], 1));
    }
    let kept = workgroupScan(lane, own.kept);
    var occupied = Prefix();
    if (RANKED) { occupied = workgroupScan(lane, own.occupied); }
    var before = Sums(carry.kept + kept.before, carry.occupied + occupied.before);
    for (var k = 0u; k < VOXELS_PER_THREAD; k++) {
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

// Lists are allocated in order of arrival. Where a list lies varies between runs, but its contents do not.
fn allocateList(box: u32, length: u32) -> u32 {
  if (!MAY_OVERFLOW) { return box * params.maxListLength; }
  let start = atomicAdd(&allocated, length);
  return select(OVERFLOWED, start, start + length <= params.listCapacity || length == 0);
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) >= params.masked) { return; }
  let box = params.firstMasked + groupIndex(group);
  let sums = scanVoxels(box, lane);
  if (lane == 0) {
    listLength = sums.kept;
    allocatedStart = allocateList(box, sums.kept);
    tables[listStartAt(box)] = allocatedStart;
    tables[firstRowAt(box)] = sums.occupied;
  }
  storageBarrier();
  if (workgroupUniformLoad(&listLength) == 0) { return; }
  let words = maskRangeOf(box, lane);
  placeMembers(box, words, allocatedStart, lane);
  if (!REUSES_MASKS) { return; }
  // Clearing only these words is cheaper than clearing every mask, because in a batch most of a mask is never touched.
  storageBarrier();
  for (var word = words.begin + lane; word < words.end; word += THREADS) { masks[maskAt(box, word)] = 0; }
}
