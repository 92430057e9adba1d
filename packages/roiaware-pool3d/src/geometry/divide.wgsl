// Returns a / b correctly rounded, for a and b above 0. WGSL's own division may be 2.5 ulp off, which moves a point on
// a voxel face into the wrong voxel. Results beyond the normal floats saturate.
fn exactQuotient(a: f32, b: f32) -> f32 {
  let bits = bitcast<vec2u>(vec2f(a, b));
  let significands = (bits & vec2u(0x7fffff)) | vec2u(0x800000);
  let shift = select(23u, 24u, significands.x < significands.y);
  // The estimate is a little too low, so the remainder is small and positive, and exact although both terms wrap.
  let estimate = u32(f32(significands.x) * f32(1u << shift) / f32(significands.y)) - 8;
  let remainder = (significands.x << shift) - estimate * significands.y;
  let significand = estimate + (2 * remainder + significands.y) / (2 * significands.y);
  let exponent = clamp(i32(bits.x >> 23) - i32(bits.y >> 23) + 150 - i32(shift), 1, 253);
  return bitcast<f32>((u32(exponent - 1) << 23) + significand);
}
