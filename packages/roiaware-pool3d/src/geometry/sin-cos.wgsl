// The sine and cosine of any finite angle, rounded to the nearest float. WGSL's own are good to 2^-11 on
// [-pi, pi] only. This works in integers, on fractions of 64 bits held as (low, high), so no compiler can
// reorder it and every GPU agrees.

alias Fraction = vec2u;

const ALMOST_ONE = Fraction(0xffffffff);
const QUARTER_PI = Fraction(0x2168c234, 0xc90fdaa2);
// The bits of 1 / (2 pi), from 64 places before the point.
const TURNS_PER_RADIAN = array<u32, 9>(
  0, 0, 0x28be60db, 0x9391054a, 0x7f09d5f4, 0x7d4d3770, 0x36d8a566, 0x4f10e410, 0x7f9458ea,
);

fn plus(a: Fraction, b: Fraction) -> Fraction {
  return a + b + Fraction(0, u32(a.x + b.x < a.x));
}

fn wideProduct(a: u32, b: u32) -> Fraction {
  let parts = vec4u(a & 0xffff, a >> 16, a & 0xffff, a >> 16) * vec4u(b & 0xffff, b & 0xffff, b >> 16, b >> 16);
  return plus(plus(parts.xw, Fraction(parts.y << 16, parts.y >> 16)), Fraction(parts.z << 16, parts.z >> 16));
}

fn times(a: Fraction, b: Fraction) -> Fraction {
  let crossed = plus(Fraction(wideProduct(a.x, b.y).y, 0), Fraction(wideProduct(a.y, b.x).y, 0));
  return plus(wideProduct(a.y, b.y), crossed);
}

// Long division by a number below 2^16.
fn over(a: Fraction, divisor: u32) -> Fraction {
  let middle = ((a.y % divisor) << 16) | (a.x >> 16);
  let low = ((middle % divisor) << 16) | (a.x & 0xffff);
  return Fraction(((middle / divisor) << 16) | (low / divisor), a.y / divisor);
}

// The 32 bits that begin `skip` bits into a pair of words.
fn bitsAfter(high: u32, low: u32, skip: u32) -> u32 {
  return (high << skip) | ((low >> 1) >> (31 - skip));
}

fn nearestFloat(a: Fraction) -> f32 {
  let words = select(a, Fraction(0, a.x), a.y == 0);
  let skip = countLeadingZeros(words.y | 1);
  let significand = ((bitsAfter(words.y, words.x, skip) >> 7) + 1) >> 1;
  return ldexp(f32(significand), -24 - i32(skip) - select(0, 32, a.y == 0));
}

// A magnitude of at least 2^-12, in turns, modulo 1. Bits of the table that only make whole turns are skipped.
fn turnsOf(magnitudeBits: u32) -> Fraction {
  let significand = (magnitudeBits & 0x7fffff) | 0x800000;
  let first = (magnitudeBits >> 23) + 64 - 150;
  var table = TURNS_PER_RADIAN;
  var window = vec3u();
  for (var k = 0u; k < 3; k++) {
    window[k] = bitsAfter(table[first / 32 + k], table[first / 32 + k + 1], first % 32);
  }
  return plus(wideProduct(significand, window.y), Fraction(wideProduct(significand, window.z).y, significand * window.x));
}

fn sinCos(angle: f32) -> vec2f {
  let magnitudeBits = bitcast<u32>(angle) & 0x7fffffff;
  if (magnitudeBits < 0x39800000) { return vec2f(angle, 1); } // below 2^-12
  let turns = turnsOf(magnitudeBits);
  let octant = turns.y >> 29;
  let within = Fraction(turns.x << 3, bitsAfter(turns.y, turns.x, 3));
  // Odd octants are measured back from their end, so the series only sees [0, pi/4]. ~x is 1 - x.
  let reduced = times(select(within, ~within, octant % 2 == 1), QUARTER_PI);
  let square = times(reduced, reduced);
  var sine = ALMOST_ONE;
  var cosine = ALMOST_ONE;
  for (var turn = 0u; turn < 8; turn++) {
    let power = 16 - 2 * turn;
    sine = ~over(times(square, sine), power * (power + 1));
    cosine = ~over(times(square, cosine), power * (power - 1));
  }
  let pair = vec2f(nearestFloat(times(reduced, sine)), nearestFloat(cosine));
  let magnitudes = select(pair, pair.yx, (octant + 1) % 4 >= 2);
  return select(magnitudes, -magnitudes, vec2((octant >= 4) != (angle < 0), (octant + 2) % 8 >= 4));
}
