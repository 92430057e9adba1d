// These functions place a level's nodes among those of the next, as `levelSizes` describes. Positions count from the
// shifted origin.

fn shift() -> vec3u {
  return params.size % 2;
}

fn fineCoordsOf(coarseCoords: vec3u) -> vec3u {
  return stepped(2 * coarseCoords, -vec3i(shift()), params.size);
}

// Returns, by axis, the value of a hat function at `fineStep` from `coarseCoords`. It is that of the coarse node at
// `coarseStep` from there. Across the boundary of an odd axis, a single fine step is a whole coarse one.
fn hatValues(coarseCoords: vec3u, coarseStep: vec3i, fineStep: vec3i) -> vec3f {
  let position = vec3i(2 * coarseCoords) + fineStep;
  let skipped = vec3i(shift()) * (vec3i(position >= vec3i(params.size)) - vec3i(position < vec3i()));
  return max(1 - vec3f(abs(fineStep + skipped - 2 * coarseStep)) / 2, vec3f());
}

fn productOf(factors: vec3f) -> f32 {
  return factors.x * factors.y * factors.z;
}
