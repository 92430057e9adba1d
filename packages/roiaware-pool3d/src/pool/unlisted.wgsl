// Pools the boxes whose lists found no room, which real scenes do not have. One workgroup owns room for the longest
// list there can be, and takes such boxes in turn: it sorts each one again, then pools its occupied voxels.

@group(0) @binding(1) var<storage, read_write> tables: array<u32>; // the cursors end up as they were
@group(0) @binding(2) var<storage, read_write> lists: array<u32>; // [workgroups, longestList]
@group(0) @binding(6) var<storage, read> bundles: array<Bundle>;
@group(0) @binding(7) var<storage, read> points: array<f32>;

var<workgroup> isUnlisted: bool;

@compute @workgroup_size(LANES)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let listStart = group.id.x * params.longestList;
  for (var box = group.id.x; box < params.boxes; box += group.grid.x) {
    if (lane == 0) { isUnlisted = tables[listStartAt(box)] == UNLISTED; }
    if (!workgroupUniformLoad(&isUnlisted)) { continue; }

    let firstSlot = box * params.voxels;
    for (var voxel = lane; voxel < params.voxels; voxel += LANES) { tables[cursorAt(firstSlot + voxel)] = 0; }
    storageBarrier();
    placeMembers(box, listStart, lane);

    for (var slot = firstSlot + lane; slot < firstSlot + params.voxels; slot += LANES) {
      let count = tables[countAt(slot)];
      if (count == 0 || !hasRoom(rowOf(slot))) { continue; }
      let begin = listStart + tables[startAt(slot)];
      for (var column = 0u; column < params.columns; column++) { poolVoxel(begin, count, rowOf(slot), column); }
    }
    storageBarrier();
  }
}
