// A box made ready for testing points.

struct Box {
  origin: vec3f, batch: u32,
  half: vec3f, sin: f32, // a box with a NaN in it has negative halves
  inverseSides: vec3f, cos: f32, // 0 for a side too short or too long to invert
}

const INFINITY = 0x7f800000u;
// The float just above 1e-5: below this is below upstream's margin, which is a double.
const MARGIN = 1.00000007e-5;

fn magnitudeBits(v: vec3f) -> vec3u {
  return bitcast<vec3u>(v) & vec3u(0x7fffffff);
}

fn isFinite(v: vec3f) -> bool {
  return all(magnitudeBits(v) < vec3u(INFINITY));
}
