// Places in a grid, which is stored with z running fastest.

fn placeOf(index: u32, size: vec3u) -> vec3u {
  let row = index / size.z;
  return vec3u(row / size.y, row % size.y, index % size.z);
}

fn indexOf(place: vec3u, size: vec3u) -> u32 {
  return (place.x * size.y + place.y) * size.z + place.z;
}

// One step at most, across the periodic boundary if need be.
fn stepped(place: vec3u, step: vec3i, size: vec3u) -> vec3u {
  let before = select(place, size, place == vec3u()) - 1;
  let after = select(place + 1, vec3u(), place + 1 == size);
  return select(select(place, after, step > vec3i()), before, step < vec3i());
}

// Below 0 counts as outside too, since it wraps to a huge number.
fn isInside(place: vec3u, step: vec3i, size: vec3u) -> bool {
  return all(place + vec3u(step) < size);
}

fn cornerOffset(corner: u32) -> vec3i {
  return vec3i((vec3u(corner) >> vec3u(0, 1, 2)) & vec3u(1));
}

fn tapOffset(tap: u32) -> vec3i {
  return vec3i(vec3u(tap) / vec3u(1, 3, 9) % 3) - 1;
}

// As three multiply-adds, where `sum + block * value` would take a fourth step.
fn plusProduct(sum: vec3f, block: mat3x3f, value: vec3f) -> vec3f {
  return fma(block[2], value.zzz, fma(block[1], value.yyy, fma(block[0], value.xxx, sum)));
}
