// These functions index a grid, which is stored with z running fastest.

fn coordsOf(index: u32, size: vec3u) -> vec3u {
  let row = index / size.z;
  return vec3u(row / size.y, row % size.y, index % size.z);
}

fn indexOf(coords: vec3u, size: vec3u) -> u32 {
  return (coords.x * size.y + coords.y) * size.z + coords.z;
}

// Moves at most one step along each axis, across the periodic boundary if need be.
fn stepped(coords: vec3u, step: vec3i, size: vec3u) -> vec3u {
  let before = select(coords, size, coords == vec3u()) - 1;
  let after = select(coords + 1, vec3u(), coords + 1 == size);
  return select(select(coords, after, step > vec3i()), before, step < vec3i());
}

// A coordinate below 0 counts as outside too, since it wraps to a huge number.
fn isInside(coords: vec3u, step: vec3i, size: vec3u) -> bool {
  return all(coords + vec3u(step) < size);
}

fn cornerOffset(corner: u32) -> vec3i {
  return vec3i((vec3u(corner) >> vec3u(0, 1, 2)) & vec3u(1));
}

fn tapOffset(tap: u32) -> vec3i {
  return vec3i(vec3u(tap) / vec3u(1, 3, 9) % 3) - 1;
}

// This takes three multiply-adds, where `sum + block * value` would take a fourth step.
fn plusProduct(sum: vec3f, block: mat3x3f, value: vec3f) -> vec3f {
  return fma(block[2], value.zzz, fma(block[1], value.yyy, fma(block[0], value.xxx, sum)));
}
