// 64-bit fixed point, as (low, high) words in two's complement. A plane's scale follows its peak, and leaves
// room for all its pixels to land on one cell. At 1080p that resolves 2^-39 of the peak.

// Two factors, because their product need not fit a float.
struct Scale { toUnit: f32, toFixed: f32 }

fn powerOfTwo(exponent: i32) -> f32 {
  return bitcast<f32>((exponent + 127) << 23);
}

// The scale, or with `direction` -1 its inverse. `toUnit` brings the peak below 4.
fn scaleOf(peakBits: u32, pixels: u32, direction: i32) -> Scale {
  let peakExponent = clamp(i32(peakBits >> 23) - 127, -126, 126);
  let fractionBits = 60 - i32(32 - countLeadingZeros(pixels));
  return Scale(powerOfTwo(-direction * peakExponent), powerOfTwo(direction * fractionBits));
}

const WORD = 4294967296.0;

fn negated(words: vec2u) -> vec2u {
  return vec2u(0 - words.x, ~words.y + u32(words.x == 0));
}

fn toWords(scaled: f32) -> vec2u {
  let high = floor(abs(scaled) * (1 / WORD));
  let words = vec2u(u32(round(abs(scaled) - high * WORD)), u32(high));
  return select(words, negated(words), scaled < 0);
}

fn fromWords(words: vec2u) -> f32 {
  let negative = words.y >= 0x80000000;
  let magnitude = vec2f(select(words, negated(words), negative));
  return select(1.0, -1.0, negative) * (magnitude.y * WORD + magnitude.x);
}
