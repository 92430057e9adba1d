// One thread gathers one point's gradient, in up to four channels, over the boxes that hold it in ascending
// order. A point has one term per box, so nothing is scattered and no atomics are needed.

@group(0) @binding(3) var<storage, read> masks: array<u32>; // [boxes, words]
@group(0) @binding(4) var<storage, read> ends: array<u32>; // for avg
@group(0) @binding(5) var<storage, read> lists: array<u32>; // for avg
@group(0) @binding(6) var<storage, read> argmax: array<Ints>; // for max
@group(0) @binding(7) var<storage, read> gradOut: array<Floats>; // [N, voxels, columns]
@group(0) @binding(8) var<storage, read_write> gradFeatures: array<Floats>; // [P, columns]

// A bit for each of the 32 boxes from `first` on that holds the point.
fn holders(point: u32, first: u32) -> u32 {
  var found = 0u;
  for (var k = 0u; k < 32; k++) {
    let mask = masks[min(first + k, params.boxes - 1) * params.words + point / 32];
    found |= ((mask >> (point % 32)) & 1) << k;
  }
  return extractBits(found, 0, params.boxes - first);
}

fn term(box: u32, point: u32, column: u32) -> Floats {
  let voxel = voxelOf(boxes[box], pointAt(point));
  let at = ((params.firstBox + box) * params.voxels + voxel) * params.columns + column;
  if (MAX) { return select(Floats(), gradOut[at], argmax[at] == Ints(i32(point))); }
  let range = keptRange(box, voxel);
  if (range.y == range.x || point > lists[range.y - 1]) { return Floats(); }
  return gradOut[at] * (1 / f32(range.y - range.x));
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  let point = thread / params.columns;
  if (point >= params.points) { return; }
  var sum = Floats();
  if (params.firstBox > 0) { sum = gradFeatures[thread]; }
  for (var first = 0u; first < params.boxes; first += 32) {
    for (var left = holders(point, first); left != 0; left &= left - 1) {
      sum += term(first + firstTrailingBit(left), point, thread % params.columns);
    }
  }
  gradFeatures[thread] = sum;
}
