// One thread prepares one box, so that the costly sine, cosine and cell sizes are found only once.

@group(0) @binding(1) var<storage, read> rois: array<f32>; // [N, 7]
@group(0) @binding(2) var<storage, read_write> boxes: array<Box>;

fn cellSize(side: f32, cells: u32) -> f32 {
  if (side == 0 || bitcast<u32>(side) == INFINITY) { return side; }
  return sign(side) * exactQuotient(abs(side), f32(cells));
}

@compute @workgroup_size(64)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group) * 64 + lane;
  if (index >= params.boxes) { return; }
  let at = 7 * (params.firstBox + index);
  let origin = vec3f(rois[at], rois[at + 1], rois[at + 2]);
  let sides = vec3f(rois[at + 3], rois[at + 4], rois[at + 5]);
  let yaw = rois[at + 6];

  var box = Box(vec3f(), 0, vec3f(-1), 0, vec3f(), 0);
  let placed = all(max(magnitudeBits(origin), magnitudeBits(vec3f(yaw))) < vec3u(INFINITY));
  if (placed && all(magnitudeBits(sides) <= vec3u(INFINITY))) {
    let turn = sinCos(yaw);
    let cell = vec3f(cellSize(sides.x, params.sizeX), cellSize(sides.y, params.sizeY), cellSize(sides.z, params.sizeZ));
    box = Box(origin, origin.z + select(0, 0.5 * sides.z, MMCV), 0.5 * sides, turn.x, cell, turn.y);
  }
  boxes[index] = box;
}
