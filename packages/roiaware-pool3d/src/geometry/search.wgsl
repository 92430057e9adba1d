// Testing points against prepared boxes, in a kernel that binds `bundles` and `points` and has a `params.zero`.

fn boxAt(index: u32) -> Box {
  return bundles[index / 32].boxes[index % 32];
}

fn pointAt(index: u32) -> vec3f {
  let at = index * params.pointStride;
  return vec3f(points[at], points[at + 1], points[at + 2]);
}

// A bit for each box of a bundle that may hold a finite point.
fn boxesNear(bundle: u32, point: vec3f) -> u32 {
  let strip = vec2u(positionOn(bundles[bundle].ground, point.xy));
  return bundles[bundle].strips[0][strip.x] & bundles[bundle].strips[1][strip.y];
}

// Hides a value from the compiler, which would otherwise fuse it into the next sum in some kernels and not
// in others, and so disagree with itself and with the CPU about a point next to a face.
fn rounded(values: vec2f) -> vec2f {
  return bitcast<vec2f>(bitcast<vec2u>(values) ^ vec2u(params.zero));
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
  let middle = select(box.origin.z, rounded(vec2f(box.origin.z + box.half.z)).x, MMCV);
  return all(between) & (abs(point.z - middle) <= box.half.z);
}
