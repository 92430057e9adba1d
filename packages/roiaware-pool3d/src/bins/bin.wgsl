// One workgroup sorts one box's points by voxel, with a stable counting sort: count, scan, place. It takes the
// box's members 256 at a time in ascending order, one per thread, finding them by rank in the box's mask.

@group(0) @binding(3) var<storage, read> masks: array<u32>; // [boxes, words]
@group(0) @binding(4) var<storage, read_write> cursors: array<atomic<u32>>; // [boxes, voxels]
@group(0) @binding(5) var<storage, read_write> ends: array<u32>; // [boxes, voxels]
@group(0) @binding(6) var<storage, read_write> lists: array<u32>; // [boxes, listLength]

// The mask is ranked a stretch at a time, each thread counting RUN words of it.
const RUN = 8u;
const STRETCH = 256 * RUN;

var<workgroup> membersBefore: array<u32, 256>;
var<workgroup> stretchMembers: u32;
var<workgroup> batchVoxels: array<u32, 256>;

fn maskAt(box: u32, word: u32) -> u32 {
  return select(0, masks[box * params.words + min(word, params.words - 1)], word < params.words);
}

// Counts the members in a stretch, and leaves what `memberAt` needs.
fn rankStretch(box: u32, stretch: u32, lane: u32) -> u32 {
  var count = 0u;
  for (var k = 0u; k < RUN; k++) { count += countOneBits(maskAt(box, stretch + lane * RUN + k)); }
  let prefix = workgroupScan(lane, count);
  membersBefore[lane] = prefix.before;
  if (lane == 0) { stretchMembers = prefix.total; }
  return workgroupUniformLoad(&stretchMembers);
}

// The point with `rank` members before it in the stretch: find its run, then its word, then its bit.
fn memberAt(box: u32, stretch: u32, rank: u32) -> u32 {
  var run = 0u;
  for (var level = 0u; level < 8; level++) {
    let step = 128u >> level;
    run += select(0, step, membersBefore[run + step] <= rank);
  }
  let before = rank - membersBefore[run];
  var skip = 0u;
  var word = 0u;
  var mask = 0u;
  var seen = 0u;
  for (var k = 0u; k < RUN; k++) {
    let candidate = maskAt(box, stretch + run * RUN + k);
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
  return (stretch + run * RUN + word) * 32 + bit;
}

fn count(box: u32, lane: u32) {
  for (var stretch = 0u; stretch < params.words; stretch += STRETCH) {
    let members = rankStretch(box, stretch, lane);
    for (var rank = lane; rank < members; rank += 256) {
      let voxel = voxelOf(boxes[box], pointAt(memberAt(box, stretch, rank)));
      atomicAdd(&cursors[box * params.voxels + voxel], 1);
    }
  }
}

// Turns each voxel's count into its place in the list: the cursor at its start, and its end.
fn scan(box: u32, lane: u32) {
  var carry = 0u;
  for (var base = 0u; base < params.voxels; base += 256 * RUN) {
    let first = base + lane * RUN;
    var kept = array<u32, RUN>();
    var sum = 0u;
    for (var k = 0u; k < RUN; k++) {
      let counted = atomicLoad(&cursors[box * params.voxels + min(first + k, params.voxels - 1)]);
      kept[k] = select(0, min(counted, params.cap), first + k < params.voxels);
      sum += kept[k];
    }
    let prefix = workgroupScan(lane, sum);
    var start = carry + prefix.before;
    for (var k = 0u; k < RUN; k++) {
      if (first + k < params.voxels) {
        atomicStore(&cursors[box * params.voxels + first + k], start);
        start += kept[k];
        ends[box * params.voxels + first + k] = start;
      }
    }
    carry += prefix.total;
  }
}

fn place(box: u32, lane: u32) {
  for (var stretch = 0u; stretch < params.words; stretch += STRETCH) {
    let members = rankStretch(box, stretch, lane);
    for (var batch = 0u; batch < members; batch += 256) {
      let present = batch + lane < members;
      let point = memberAt(box, stretch, min(batch + lane, members - 1));
      let voxel = voxelOf(boxes[box], pointAt(point));
      let at = box * params.voxels + voxel;
      var slot = atomicLoad(&cursors[at]);
      let end = ends[at];
      batchVoxels[lane] = voxel;
      storageBarrier();
      workgroupBarrier();

      if (present) {
        atomicAdd(&cursors[at], 1);
        // Counting the earlier threads of the same voxel, rather than taking turns, keeps the order fixed.
        for (var four = 0u; four < lane; four += 4) {
          let others = vec4u(batchVoxels[four], batchVoxels[four + 1], batchVoxels[four + 2], batchVoxels[four + 3]);
          let earlier = (others == vec4u(voxel)) & (four + vec4u(0, 1, 2, 3) < vec4u(lane));
          slot += dot(vec4u(earlier), vec4u(1));
        }
        if (slot < end) { lists[box * params.listLength + slot] = point; }
      }
      storageBarrier();
      workgroupBarrier();
    }
  }
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let box = groupIndex(group);
  if (box >= params.boxes) { return; }
  for (var voxel = lane; voxel < params.voxels; voxel += 256) { atomicStore(&cursors[box * params.voxels + voxel], 0); }
  storageBarrier();
  count(box, lane);
  storageBarrier();
  scan(box, lane);
  storageBarrier();
  place(box, lane);
}
