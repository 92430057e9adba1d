// Raises `largest` to a value's magnitude, as bits, which order like it. Returns whether it is finite.
fn include(value: f32) -> bool {
  let magnitude = bitcast<u32>(value) & 0x7fffffff;
  if (magnitude > atomicLoad(&largest)) { atomicMax(&largest, magnitude); }
  return magnitude < 0x7f800000;
}
