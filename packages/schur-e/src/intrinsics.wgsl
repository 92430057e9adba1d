// Row 0 of the kernel's `intrinsics` serves every frame.

fn readIntrinsics() -> vec4f {
  return vec4f(intrinsics[0], intrinsics[1], intrinsics[2], intrinsics[3]);
}

// All four must be finite, and the focal lengths normal. The test is on bits, since a compiler may assume no NaN.
fn isValidCamera(camera: vec4f) -> bool {
  let exponents = (bitcast<vec4u>(camera) >> vec4u(23)) & vec4u(0xff);
  return all(exponents != vec4u(0xff)) && all(exponents.xy != vec2u());
}
