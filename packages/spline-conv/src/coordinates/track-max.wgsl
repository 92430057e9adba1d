// This raises `largest` to a value's magnitude, and returns whether the value is finite. Magnitudes order like their
// bits.
fn trackMax(value: f32) -> bool {
  let magnitude = bitcast<u32>(value) & 0x7fffffff;
  if (magnitude > atomicLoad(&largest)) { atomicMax(&largest, magnitude); }
  return magnitude < 0x7f800000;
}
