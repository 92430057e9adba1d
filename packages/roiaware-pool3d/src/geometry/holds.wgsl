// Testing a point against a box, in a kernel that binds `points` and has a `params.zero`.

fn pointAt(index: u32) -> vec3f {
  let at = index * params.pointStride;
  return vec3f(points[at], points[at + 1], points[at + 2]);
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
