// This pass pools the boxes whose lists overflowed, which real scenes do not have. Each workgroup has scratch for one
// mask and the longest possible list, and takes such boxes one at a time. It finds and sorts the points of each again,
// then pools its occupied voxels.

var<storage, read_write> tables: array<u32>; // The cursors end up as they were.
var<storage, read_write> lists: array<u32>; // [workgroups, maskWords + maxListLength]
var<storage, read> boxGroups: array<BoxGroup>;
var<storage, read> points: array<f32>;
var<storage, read> pointBatch: array<u32>;

var<workgroup> hasOverflowed: bool;
var<private> maskStart: u32;

fn storedMask(box: u32, word: u32) -> u32 {
  return lists[maskStart + word];
}

fn maskWordOf(geometry: Box, word: u32) -> u32 {
  var bits = 0u;
  for (var point = word * 32; point < min(word * 32 + 32, params.points); point++) {
    var query = Query(pointAt(point), 0);
    if (BATCHED) { query.batch = pointBatch[point]; }
    if (!isFinite(query.point) || !containsQuery(geometry, query)) { continue; }
    if (voxelOf(geometry, query.point) - params.firstVoxel < params.voxels) { bits |= 1u << (point % 32); }
  }
  return bits;
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  maskStart = group.id.x * (params.maskWords + params.maxListLength);
  let listStart = maskStart + params.maskWords;
  for (var box = group.id.x; box < params.boxes; box += group.grid.x) {
    if (lane == 0) { hasOverflowed = tables[listStartAt(box)] == OVERFLOWED; }
    if (!workgroupUniformLoad(&hasOverflowed)) { continue; }

    let firstSlot = box * params.voxels;
    for (var voxel = lane; voxel < params.voxels; voxel += THREADS) { tables[cursorAt(firstSlot + voxel)] = 0; }
    let words = maskRangeOf(box, lane);
    for (var word = words.begin + lane; word < words.end; word += THREADS) {
      lists[maskStart + word] = maskWordOf(boxAt(box), word);
    }
    storageBarrier();
    placeMembers(box, words, listStart, lane);

    for (var slot = firstSlot + lane; slot < firstSlot + params.voxels; slot += THREADS) {
      let count = tables[countAt(slot)];
      if (count == 0 || !rowFits(rowOf(slot))) { continue; }
      let begin = listStart + tables[startAt(slot)];
      for (var column = 0u; column < params.columns; column++) { poolVoxel(begin, count, rowOf(slot), column); }
    }
    storageBarrier();
  }
}
