// One thread pools one voxel, four channels at a time. Empty voxels are written here too, so the dense
// result is stored exactly once and needs no clearing.

@group(0) @binding(1) var<storage, read> tables: array<u32>;
@group(0) @binding(2) var<storage, read> lists: array<u32>;
@group(0) @binding(6) var<storage, read_write> counts: array<u32>;
@group(0) @binding(7) var<storage, read_write> coords: array<vec4u>;

fn coordsOf(slot: u32) -> vec4u {
  let voxel = params.firstVoxel + slot % params.voxels;
  let column = voxel / params.sizeZ;
  return vec4u(params.firstBox + slot / params.voxels, column / params.sizeY, column % params.sizeY, voxel % params.sizeZ);
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  let slot = thread / params.threadsPerVoxel;
  let firstColumn = thread % params.threadsPerVoxel;
  if (slot >= slotCount()) { return; }
  let count = tables[countAt(slot)];
  if (SPARSE && count == 0) { return; }
  let row = rowOf(slot);
  if (!hasRoom(row)) { return; }
  if (WANT_COUNTS && firstColumn == 0) { counts[row] = count; }
  if (WANT_COORDS && firstColumn == 0) { coords[row] = coordsOf(slot); }
  if (!WANT_POOLED && !WANT_ARGMAX) { return; }

  let listStart = tables[listStartAt(slot / params.voxels)];
  let begin = listStart + tables[startAt(slot)];
  // unlisted.wgsl pools a box without a list.
  let listed = select(count, 0, listStart == UNLISTED);
  if (!SPARSE) {
    poolVoxel(begin, listed, row, firstColumn);
    return;
  }
  for (var column = firstColumn; column < params.columns; column += params.threadsPerVoxel) {
    poolVoxel(begin, listed, row, column);
  }
}
