// These functions test a point against a box. The kernel binds `points`, and has a `params.zero` that is 0.

fn pointAt(index: u32) -> vec3f {
  let at = index * params.pointStride;
  return vec3f(points[at], points[at + 1], points[at + 2]);
}

// Hides a value from the compiler, which would otherwise fuse it into the next sum in some kernels and not
// in others, and so disagree with itself and with the CPU about a point next to a face.
fn rounded(values: vec2f) -> vec2f {
  return bitcast<vec2f>(bitcast<vec2u>(values) ^ vec2u(params.zero));
}

// Returns the point's offset from the box's centre, along the box's own x and y.
fn toBoxFrame(box: Box, point: vec3f) -> vec2f {
  let offset = point.xy - box.origin.xy;
  return rounded(offset * box.cos) + rounded(offset.yx * vec2f(box.sin, -box.sin));
}

// The point must be finite.
fn contains(box: Box, point: vec3f) -> bool {
  let distance = abs(toBoxFrame(box, point));
  let between = select(distance - box.half.xy < vec2f(MARGIN), distance < box.half.xy, MMCV);
  let middle = select(box.origin.z, rounded(vec2f(box.origin.z + box.half.z)).x, MMCV);
  return all(between) & (abs(point.z - middle) <= box.half.z);
}
