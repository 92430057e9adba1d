// A source's strength is the weight that the mode gives it: 1, its importance, or the exponential of that.

var<storage, read> importance: array<u32>; // [B, 1, H, W], as bits: it may hold NaN and Inf

// An importance can give a strength near the largest float, where its sums would overflow. So those strengths, and
// EPSILON with them, are multiplied by 2 to this power, which cancels in a mean.
const STRENGTH_EXPONENT = -32 * i32(MODE == LINEAR || MODE == SOFT);

const NAN_BITS = 0x7fc00000u;
const INFINITY_BITS = 0x7f800000u;
// The exponential of anything larger is beyond float32.
const MAX_SOFT = 88.72283f;

// `exp` loses digits as its argument grows, so whole powers of two are taken out first. The first part of ln 2 has few
// enough bits that its product is exact.
fn exponential(z: f32) -> f32 {
  let power = round(z * 1.442695);
  return exp(fma(power, 2.1219444e-4, fma(power, -0.693359375, z))) * powerOfTwo(i32(power) + STRENGTH_EXPONENT);
}

// A strength that is not finite is given as NaN, which is what it makes of a mean.
fn strengthAt(index: u32) -> f32 {
  if (MODE == SUM || MODE == AVG) { return 1; }
  let bits = importance[index];
  let magnitude = bits & 0x7fffffff;
  if (MODE == LINEAR) {
    let strength = bitcast<f32>(bits) * powerOfTwo(STRENGTH_EXPONENT);
    return bitcast<f32>(select(bitcast<u32>(strength), NAN_BITS, magnitude >= INFINITY_BITS));
  }
  // Capping the bits lets -Inf give 0, with no arithmetic on it.
  let z = bitcast<f32>((bits ^ magnitude) | min(magnitude, bitcast<u32>(100f)));
  return bitcast<f32>(select(bitcast<u32>(exponential(z)), NAN_BITS, z > MAX_SOFT || magnitude > INFINITY_BITS));
}
