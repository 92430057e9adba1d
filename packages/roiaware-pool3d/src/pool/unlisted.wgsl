// Pools the boxes whose lists found no room, which real scenes do not have. One workgroup owns room for a mask and
// the longest list there can be, and takes such boxes in turn: it finds and sorts the points of each again, then
// pools its occupied voxels.

@group(0) @binding(1) var<storage, read_write> tables: array<u32>; // the cursors end up as they were
@group(0) @binding(2) var<storage, read_write> lists: array<u32>; // [workgroups, maskWords + longestList]
@group(0) @binding(6) var<storage, read> bundles: array<Bundle>;
@group(0) @binding(7) var<storage, read> points: array<f32>;
@group(0) @binding(8) var<storage, read> pointBatch: array<u32>;

var<workgroup> isUnlisted: bool;
var<private> maskStart: u32;

fn storedMask(box: u32, word: u32) -> u32 {
  return lists[maskStart + word];
}

fn heldAmong(shape: Box, word: u32) -> u32 {
  var bits = 0u;
  for (var point = word * 32; point < min(word * 32 + 32, params.points); point++) {
    var probe = Probe(pointAt(point), 0);
    if (BATCHED) { probe.batch = pointBatch[point]; }
    if (!isFinite(probe.point) || !sees(shape, probe)) { continue; }
    if (voxelOf(shape, probe.point) - params.firstVoxel < params.voxels) { bits |= 1u << (point % 32); }
  }
  return bits;
}

@compute @workgroup_size(LANES)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  maskStart = group.id.x * (params.maskWords + params.longestList);
  let listStart = maskStart + params.maskWords;
  for (var box = group.id.x; box < params.boxes; box += group.grid.x) {
    if (lane == 0) { isUnlisted = tables[listStartAt(box)] == UNLISTED; }
    if (!workgroupUniformLoad(&isUnlisted)) { continue; }

    let firstSlot = box * params.voxels;
    for (var voxel = lane; voxel < params.voxels; voxel += LANES) { tables[cursorAt(firstSlot + voxel)] = 0; }
    let words = reachOf(box, lane);
    for (var word = words.begin + lane; word < words.end; word += LANES) { lists[maskStart + word] = heldAmong(boxAt(box), word); }
    storageBarrier();
    placeMembers(box, words, listStart, lane);

    for (var slot = firstSlot + lane; slot < firstSlot + params.voxels; slot += LANES) {
      let count = tables[countAt(slot)];
      if (count == 0 || !hasRoom(rowOf(slot))) { continue; }
      let begin = listStart + tables[startAt(slot)];
      for (var column = 0u; column < params.columns; column++) { poolVoxel(begin, count, rowOf(slot), column); }
    }
    storageBarrier();
  }
}
