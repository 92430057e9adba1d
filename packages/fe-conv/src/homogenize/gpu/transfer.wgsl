// How a level's nodes lie among those of the next: see levelSizes. Positions count from the shifted origin.

fn shift() -> vec3u {
  return params.size % 2;
}

fn finePlaceOf(coarsePlace: vec3u) -> vec3u {
  return stepped(2 * coarsePlace, -vec3i(shift()), params.size);
}

// By axis, the value of one coarse node's shape function, `coarseStep` from a coarse place, at `fineStep` from it.
// Across the boundary of an odd axis, a single fine step is a whole coarse one.
fn hats(coarsePlace: vec3u, coarseStep: vec3i, fineStep: vec3i) -> vec3f {
  let position = vec3i(2 * coarsePlace) + fineStep;
  let skipped = vec3i(shift()) * (vec3i(position >= vec3i(params.size)) - vec3i(position < vec3i()));
  return max(1 - vec3f(abs(fineStep + skipped - 2 * coarseStep)) / 2, vec3f());
}

fn volumeOf(factors: vec3f) -> f32 {
  return factors.x * factors.y * factors.z;
}
