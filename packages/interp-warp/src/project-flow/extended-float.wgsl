// An extended float is a positive number with a float's 23 bits of fraction and 9 of exponent, in a u32. It holds any
// weight, subnormals included, and any sum of weights, to full precision.

const EXTENDED_BIAS = 150;

// Takes the bits of a positive float. A subnormal one is converted as an integer, since arithmetic may flush it to 0.
fn extend(bits: u32) -> u32 {
  return select(bits + (23u << 23), bitcast<u32>(f32(bits)) - (126u << 23), bits < (1u << 23));
}

// The result is between 1 and 2.
fn significandOf(extended: u32) -> f32 {
  return bitcast<f32>((extended & 0x7fffff) | bitcast<u32>(1.0f));
}

fn exponentOf(extended: u32) -> i32 {
  return i32(extended >> 23) - EXTENDED_BIAS;
}

// Returns the bits of value * 2^exponent. Unlike `ldexp`, it is defined where that is subnormal or infinite.
fn scaledBits(value: f32, exponent: i32) -> u32 {
  let bits = bitcast<u32>(value);
  let field = i32((bits >> 23) & 255);
  if (field == 0 || field == 255) { return select(bits, 0, field == 0); }
  let scaled = field + exponent;
  let fraction = bits & 0x7fffff;
  var magnitude = select((u32(scaled) << 23) | fraction, 0x7f800000, scaled >= 255);
  if (scaled < 1) { magnitude = (((fraction | 0x800000) >> u32(min(-scaled, 31))) + 1) >> 1; }
  return (bits & 0x80000000) | magnitude;
}

// Returns value * 2^exponent as an extended float. The value must be positive and normal.
fn extendScaled(value: f32, exponent: i32) -> u32 {
  return bitcast<u32>(value) + (bitcast<u32>(exponent + EXTENDED_BIAS - 127) << 23);
}
