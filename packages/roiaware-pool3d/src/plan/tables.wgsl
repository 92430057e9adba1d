// The tables of a chunk's voxels and boxes lie one after another in one buffer, since a kernel may bind only eight.
// Each function here returns the position of an entry. A slot is a voxel of a box: box * params.voxels + voxel, both
// counted from the chunk's first.

struct Params {
  firstBox: u32, boxes: u32, firstVoxel: u32, voxels: u32, // the chunk's range
  sizeX: u32, sizeY: u32, sizeZ: u32, cap: u32,
  points: u32, pointStride: u32, maskWords: u32,
  firstMasked: u32, masked: u32, // the boxes that have masks in this dispatch, from the start of a group
  maxListLength: u32, listCapacity: u32, hitCapacity: u32,
  columns: u32, rows: u32, // the shape of `pooled` or `gradOut`, in vectors
  threadsPerVoxel: u32,
  windowStart: u32, // see row.wgsl
  zero: u32,
}

var<uniform> params: Params;

// This stands for the start of a list that did not fit in `lists`.
const OVERFLOWED = 0xffffffffu;
// This bit marks the cursor of a full voxel. The other bits are then the last point that the voxel kept.
const FULL = 0x80000000u;

fn slotCount() -> u32 {
  return params.boxes * params.voxels;
}

// The entry counts the points that a voxel keeps.
fn countAt(slot: u32) -> u32 {
  return slot;
}

// In a batch, two entries bound the mask words that a group of boxes can have set: the first word's complement, then
// the end.
fn maskRangeAt(boxGroup: u32) -> u32 {
  return slotCount() + 2 * boxGroup;
}

// The entry is where a box's list begins in `lists`.
fn listStartAt(box: u32) -> u32 {
  return maskRangeAt(params.boxes) + box;
}

// The entry is a box's first row in a sparse result. One more entry has the row after the chunk's last.
fn firstRowAt(box: u32) -> u32 {
  return listStartAt(params.boxes + box);
}

// The entry is where a voxel's points begin in its box's list. Like the next two, it is set only for occupied voxels.
fn startAt(slot: u32) -> u32 {
  return firstRowAt(params.boxes + 1 + slot);
}

// The entry counts the points placed so far.
fn cursorAt(slot: u32) -> u32 {
  return startAt(slotCount() + slot);
}

// The entry counts the occupied voxels before this one in its box.
fn rankAt(slot: u32) -> u32 {
  return cursorAt(slotCount() + slot);
}
