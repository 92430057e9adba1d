// Integer sums do not depend on their order, so scatters add in fixed point. A long sum has 64 bits: it is
// high * 2^32 + low, both signed, and whoever wraps the low word carries into the high one.

alias Long = vec2i; // (low, high)

const WORD = 4294967296.0;

// 0 below the normal floats.
fn powerOfTwo(exponent: i32) -> f32 {
  return bitcast<f32>(max(exponent + 127, 0) << 23);
}

// Negative if before + term wraps.
fn wrapSign(before: i32, term: i32) -> i32 {
  return (before ^ (before + term)) & (term ^ (before + term));
}

fn carryOf(before: i32, term: i32) -> i32 {
  return select(0, sign(term), wrapSign(before, term) < 0);
}

fn toLong(value: f32) -> Long {
  let high = round(value * (1 / WORD));
  return Long(i32(round(value - high * WORD)), i32(high));
}

fn fromLong(sum: Long) -> f32 {
  return f32(sum.y) * WORD + f32(sum.x);
}
