// Integer sums do not depend on their order, so scatters add in fixed point. A wide sum has 64 bits. It is
// high * 2^32 + low, both signed, and the thread that wraps the low word carries into the high one.

alias Wide = vec2i; // (low, high)

const WORD = 4294967296.0;

// The result is 0 below the normal floats.
fn powerOfTwo(exponent: i32) -> f32 {
  return bitcast<f32>(max(exponent + 127, 0) << 23);
}

// WGSL defines signed overflow, but WebKit hands it on to Metal, which does not.
fn wrappingAdd(a: i32, b: i32) -> i32 {
  return bitcast<i32>(bitcast<u32>(a) + bitcast<u32>(b));
}

// The result is negative if before + term wraps.
fn wrapSign(before: i32, term: i32) -> i32 {
  let sum = wrappingAdd(before, term);
  return (before ^ sum) & (term ^ sum);
}

fn carryOf(before: i32, term: i32) -> i32 {
  return select(0, sign(term), wrapSign(before, term) < 0);
}

fn toWide(value: f32) -> Wide {
  let high = round(value * (1 / WORD));
  return Wide(i32(round(value - high * WORD)), i32(high));
}

fn fromWide(sum: Wide) -> f32 {
  return f32(sum.y) * WORD + f32(sum.x);
}
