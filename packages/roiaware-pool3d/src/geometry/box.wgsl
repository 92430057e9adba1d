// A box made ready for testing points, and the tests. Every kernel of the package has these Params.

struct Params {
  firstBox: u32, boxes: u32, // the group of boxes that this dispatch works on
  points: u32, pointStride: u32, words: u32,
  sizeX: u32, sizeY: u32, sizeZ: u32, voxels: u32,
  cap: u32, listLength: u32, columns: u32,
  zero: u32,
}

@group(0) @binding(0) var<uniform> params: Params;

struct Box {
  origin: vec3f, middleZ: f32,
  half: vec3f, sin: f32, // a box that holds nothing has a negative half.z
  cell: vec3f, cos: f32,
}

const INFINITY = 0x7f800000u;
// The float just above 1e-5: below this is below upstream's margin, which is a double.
const MARGIN = 1.00000007e-5;

fn magnitudeBits(v: vec3f) -> vec3u {
  return bitcast<vec3u>(v) & vec3u(0x7fffffff);
}

// Hides a product from the compiler, which would otherwise fuse it into the next sum in some kernels and not
// in others, and so disagree with itself and with the CPU about a point next to a face.
fn rounded(products: vec2f) -> vec2f {
  return bitcast<vec2f>(bitcast<vec2u>(products) ^ vec2u(params.zero));
}

// Along the box's own sides, from its centre.
fn turned(box: Box, point: vec3f) -> vec2f {
  let offset = point.xy - box.origin.xy;
  return rounded(offset * box.cos) + rounded(offset.yx * vec2f(box.sin, -box.sin));
}

// For a finite point.
fn holds(box: Box, point: vec3f) -> bool {
  let distance = abs(turned(box, point));
  let between = select(distance - box.half.xy < vec2f(MARGIN), distance < box.half.xy, MMCV);
  return all(between) & (abs(point.z - box.middleZ) <= box.half.z);
}

fn cellOf(distance: f32, cell: f32, cells: u32) -> u32 {
  if (distance == 0 || bitcast<u32>(cell) == INFINITY) { return 0; }
  if (cell == 0) { return cells - 1; }
  let quotient = u32(exactQuotient(abs(distance), abs(cell)));
  // Only the margin of a very thin box gives a quotient of -1 or less; upstream sends it to the last cell.
  return select(min(quotient, cells - 1), cells - 1, quotient > 0 && (distance < 0) != (cell < 0));
}

// For a point that the box holds.
fn voxelOf(box: Box, point: vec3f) -> u32 {
  let across = rounded(turned(box, point)) + box.half.xy;
  let height = rounded(vec2f(point.z - box.origin.z)).x + select(box.half.z, 0, MMCV);
  let x = cellOf(across.x, box.cell.x, params.sizeX);
  let y = cellOf(across.y, box.cell.y, params.sizeY);
  return (x * params.sizeY + y) * params.sizeZ + cellOf(height, box.cell.z, params.sizeZ);
}
