// One thread pools one voxel, four channels at a time. Empty voxels are written here too, so the dense
// result is stored exactly once and needs no clearing.

var<storage, read> tables: array<u32>;
var<storage, read> lists: array<u32>;
var<storage, read_write> counts: array<u32>;
var<storage, read_write> coords: array<vec4u>;

fn coordsOf(slot: u32) -> vec4u {
  let voxel = params.firstVoxel + slot % params.voxels;
  let column = voxel / params.sizeZ;
  let box = params.firstBox + slot / params.voxels;
  return vec4u(box, column / params.sizeY, column % params.sizeY, voxel % params.sizeZ);
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * THREADS + lane;
  let slot = thread / params.threadsPerVoxel;
  let firstColumn = thread % params.threadsPerVoxel;
  if (slot >= slotCount()) { return; }
  let count = tables[countAt(slot)];
  if (SPARSE && count == 0) { return; }
  let row = rowOf(slot);
  if (!rowFits(row)) { return; }
  if (WANT_COUNTS && firstColumn == 0) { counts[row] = count; }
  if (WANT_COORDS && firstColumn == 0) { coords[row] = coordsOf(slot); }
  if (!WANT_POOLED && !WANT_ARGMAX) { return; }

  let listStart = tables[listStartAt(slot / params.voxels)];
  let begin = listStart + tables[startAt(slot)];
  // overflow.wgsl pools a box whose list did not fit.
  let listed = select(count, 0, listStart == OVERFLOWED);
  if (!SPARSE) {
    poolVoxel(begin, listed, row, firstColumn);
    return;
  }
  for (var column = firstColumn; column < params.columns; column += params.threadsPerVoxel) {
    poolVoxel(begin, listed, row, column);
  }
}
