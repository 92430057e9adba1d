// These functions find a point's voxel in a box, bit for bit as two correctly rounded divisions give it.

// An estimate this near a face is divided again, exactly. It is over three times the relative error of the estimate.
const FACE_TOLERANCE = 0x1p-19f;

fn gridSize() -> vec3u {
  return vec3u(params.sizeX, params.sizeY, params.sizeZ);
}

fn exactCell(distance: f32, side: f32, cells: u32) -> u32 {
  if (distance == 0 || bitcast<u32>(side) == INFINITY) { return 0; }
  if (side == 0) { return cells - 1; }
  let quotient = u32(exactQuotient(abs(distance), exactQuotient(abs(side), f32(cells))));
  // Only the margin of a very thin box gives a quotient of -1 or less; upstream sends it to the last cell.
  return select(quotient, cells - 1, quotient > 0 && (distance < 0) != (side < 0));
}

// The box must contain the point.
fn voxelOf(box: Box, point: vec3f) -> u32 {
  let height = rounded(vec2f(point.z - box.origin.z)).x + select(box.half.z, 0, MMCV);
  let distance = vec3f(rounded(toBoxFrame(box, point)) + box.half.xy, height);
  let size = gridSize();
  let estimate = distance * box.inverseSides * vec3f(size);
  var cell = vec3u(estimate);
  let clearOfFaces = (estimate > vec3f()) & (abs(estimate - round(estimate)) > FACE_TOLERANCE * estimate);
  if (!all(clearOfFaces)) {
    for (var axis = 0u; axis < 3; axis++) {
      // FXC cannot store to a vector's component by a variable index, so the component is selected.
      let exact = exactCell(distance[axis], 2 * box.half[axis], size[axis]);
      cell = select(cell, vec3u(exact), vec3u(axis) == vec3u(0, 1, 2));
    }
  }
  cell = min(cell, size - 1);
  return (cell.x * size.y + cell.y) * size.z + cell.z;
}
