// What is known about a part's voxels and boxes, as tables one after another in one buffer, since a kernel may bind
// only eight. A slot is a voxel of a box: box * params.voxels + voxel, both counted from the part's first.

struct Params {
  firstBox: u32, boxes: u32, firstVoxel: u32, voxels: u32, // the part
  sizeX: u32, sizeY: u32, sizeZ: u32, cap: u32,
  points: u32, pointStride: u32, maskWords: u32,
  firstMasked: u32, masked: u32, // the boxes whose turn it is to have masks: whole bundles, but for the last
  longestList: u32, listRoom: u32, visitRoom: u32,
  columns: u32, rows: u32, // of the matrix that is pooled, or whose gradient comes in
  threadsPerVoxel: u32,
  windowStart: u32, // see row.wgsl
  zero: u32,
}

@group(0) @binding(0) var<uniform> params: Params;

// The list start of a box whose list found no room.
const UNLISTED = 0xffffffffu;
// Marks a cursor whose voxel is full. The other bits are then the last point that it kept.
const FULL = 0x80000000u;

fn slotCount() -> u32 {
  return params.boxes * params.voxels;
}

// The points that a voxel keeps.
fn countAt(slot: u32) -> u32 {
  return slot;
}

// In a batch, which mask words can have a bit, for the boxes of one bundle: the first's complement, then the end.
fn reachAt(bundle: u32) -> u32 {
  return slotCount() + 2 * bundle;
}

// Where a box's list begins in `lists`.
fn listStartAt(box: u32) -> u32 {
  return reachAt(params.boxes) + box;
}

// A box's first row in a sparse result. One more entry has the row after the part's last.
fn firstRowAt(box: u32) -> u32 {
  return listStartAt(params.boxes + box);
}

// Of an occupied voxel, as are the next two: where its points begin in its box's list.
fn startAt(slot: u32) -> u32 {
  return firstRowAt(params.boxes + 1 + slot);
}

// The points placed so far.
fn cursorAt(slot: u32) -> u32 {
  return startAt(slotCount() + slot);
}

// The occupied voxels before it in its box.
fn rankAt(slot: u32) -> u32 {
  return cursorAt(slotCount() + slot);
}
