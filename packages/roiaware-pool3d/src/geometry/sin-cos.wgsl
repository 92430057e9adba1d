// sinCos returns the sine and cosine of any finite angle, rounded to the nearest float. WGSL's own are good to 2^-11,
// and only on [-pi, pi]. This works in integers, on 64-bit fractions held as (low, high), so no compiler can reorder it
// and every GPU agrees.

alias Fraction = vec2u;

const QUARTER_PI = Fraction(0x2168c234, 0xc90fdaa2);
// These are the bits of 1 / (2 pi), starting 64 places before the binary point.
const REVOLUTIONS_PER_RADIAN = array<u32, 9>(
  0, 0, 0x28be60db, 0x9391054a, 0x7f09d5f4, 0x7d4d3770, 0x36d8a566, 0x4f10e410, 0x7f9458ea,
);

// The Taylor coefficients are 1/16! and 1/17!, then 1/14! and 1/15!, down to 1/2! and 1/3!.
const SERIES = array<Fraction, 16>(
  Fraction(0x000d73f9, 0x00000000), Fraction(0x0000ca96, 0x00000000),
  Fraction(0x0c9cba54, 0x00000000), Fraction(0x00d73f9f, 0x00000000),
  Fraction(0xf76c77fc, 0x00000008), Fraction(0xb092309d, 0x00000000),
  Fraction(0x93edde27, 0x0000049f), Fraction(0x99159fd5, 0x0000006b),
  Fraction(0x01a01a01, 0x0001a01a), Fraction(0xc74aad8e, 0x00002e3b),
  Fraction(0x5b05b05b, 0x005b05b0), Fraction(0x0d00d00d, 0x000d00d0),
  Fraction(0xaaaaaaaa, 0x0aaaaaaa), Fraction(0x22222222, 0x02222222),
  Fraction(0x00000000, 0x80000000), Fraction(0xaaaaaaaa, 0x2aaaaaaa),
);

fn plus(a: Fraction, b: Fraction) -> Fraction {
  return a + b + Fraction(0, u32(a.x + b.x < a.x));
}

fn wideProduct(a: u32, b: u32) -> Fraction {
  let chunks = vec4u(a & 0xffff, a >> 16, a & 0xffff, a >> 16) * vec4u(b & 0xffff, b & 0xffff, b >> 16, b >> 16);
  return plus(plus(chunks.xw, Fraction(chunks.y << 16, chunks.y >> 16)), Fraction(chunks.z << 16, chunks.z >> 16));
}

// Returns the high word of a product, at most 2 too low.
fn roughProduct(a: u32, b: u32) -> Fraction {
  return Fraction((a >> 16) * (b >> 16) + (((a >> 16) * (b & 0xffff)) >> 16) + (((a & 0xffff) * (b >> 16)) >> 16), 0);
}

fn times(a: Fraction, b: Fraction) -> Fraction {
  return plus(wideProduct(a.y, b.y), plus(roughProduct(a.x, b.y), roughProduct(a.y, b.x)));
}

// Returns the 32 bits that begin `skip` bits into a pair of words.
fn bitsAfter(high: u32, low: u32, skip: u32) -> u32 {
  return (high << skip) | ((low >> 1) >> (31 - skip));
}

fn nearestFloat(a: Fraction) -> f32 {
  let words = select(a, Fraction(0, a.x), a.y == 0);
  let skip = countLeadingZeros(words.y | 1);
  let significand = ((bitsAfter(words.y, words.x, skip) >> 7) + 1) >> 1;
  return ldexp(f32(significand), -24 - i32(skip) - select(0, 32, a.y == 0));
}

// Converts a magnitude of at least 2^-12 radians to revolutions, modulo 1. As in Payne-Hanek reduction, it skips the
// bits of the table that only make whole revolutions.
fn revolutionsOf(magnitudeBits: u32) -> Fraction {
  let significand = (magnitudeBits & 0x7fffff) | 0x800000;
  let first = (magnitudeBits >> 23) + 64 - 150;
  var table = REVOLUTIONS_PER_RADIAN;
  let word = first / 32;
  let window = vec3u(
    bitsAfter(table[word], table[word + 1], first % 32),
    bitsAfter(table[word + 1], table[word + 2], first % 32),
    bitsAfter(table[word + 2], table[word + 3], first % 32),
  );
  let outerTerms = Fraction(wideProduct(significand, window.z).y, significand * window.x);
  return plus(wideProduct(significand, window.y), outerTerms);
}

fn sinCos(angle: f32) -> vec2f {
  let magnitudeBits = bitcast<u32>(angle) & 0x7fffffff;
  if (magnitudeBits < 0x39800000) { return vec2f(angle, 1); } // below 2^-12
  let revolutions = revolutionsOf(magnitudeBits);
  let octant = revolutions.y >> 29;
  let within = Fraction(revolutions.x << 3, bitsAfter(revolutions.y, revolutions.x, 3));
  // Odd octants are measured back from their end, so the series only sees [0, pi/4]. ~x is 1 - x.
  let reduced = times(select(within, ~within, octant % 2 == 1), QUARTER_PI);
  let square = times(reduced, reduced);
  var cosineSeries = Fraction();
  var sineSeries = Fraction();
  for (var k = 0u; k < 16; k += 2) {
    cosineSeries = times(square, plus(SERIES[k], ~cosineSeries));
    sineSeries = times(square, plus(SERIES[k + 1], ~sineSeries));
  }
  let pair = vec2f(nearestFloat(times(reduced, ~sineSeries)), nearestFloat(~cosineSeries));
  let magnitudes = select(pair, pair.yx, (octant + 1) % 4 >= 2);
  return select(magnitudes, -magnitudes, vec2((octant >= 4) != (angle < 0), (octant + 2) % 8 >= 4));
}
