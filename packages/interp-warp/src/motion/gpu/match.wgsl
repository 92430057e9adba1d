// The cost of a vector for the 5×5 window round a pixel. All taps share one fraction, so the window is interpolated
// from 6×6 loads, a row at a time. The columns are written out, which keeps a row in registers and its loads in flight.

alias Row = array<vec3f, 5>;

fn row0(at: vec2i) -> Row {
  return Row(color0(at - 2 * RIGHT), color0(at - RIGHT), color0(at), color0(at + RIGHT), color0(at + 2 * RIGHT));
}

fn row1(at: vec2i) -> Row {
  return Row(color1(at - 2 * RIGHT), color1(at - RIGHT), color1(at), color1(at + RIGHT), color1(at + 2 * RIGHT));
}

fn mixRows(a: Row, b: Row, t: f32) -> Row {
  return Row(mix(a[0], b[0], t), mix(a[1], b[1], t), mix(a[2], b[2], t), mix(a[3], b[3], t), mix(a[4], b[4], t));
}

fn shiftedRow1(at: vec2i, part: f32) -> Row {
  let row = row1(at);
  return mixRows(row, Row(row[1], row[2], row[3], row[4], color1(at + 3 * RIGHT)), part);
}

// The weighted difference and the weight, and the weighted square.
struct Differences { sum: vec4f, squares: f32 }

// Pixels of another color than the center's count less, since they may belong to another object.
fn addTap(sums: ptr<function, Differences>, center: vec3f, own: vec3f, other: vec3f) {
  let weight = 1.0 / (1.0 + f32(WINDOW_FALLOFF) * dot(own - center, own - center));
  let difference = other - own;
  (*sums).sum += weight * vec4f(difference, 1.0);
  (*sums).squares += weight * dot(difference, difference);
}

// The cost is the logarithm of the difference, so that the penalties that are added to it mean the same at any
// contrast. `isWhole` promises a vector of whole pixels, which needs no interpolation.
fn matchCost(at: vec2i, vector: vec2f, isWhole: bool) -> f32 {
  if (!isInFrame(vec2f(at) + vector)) { return log(NOISE + OUTSIDE_DIFFERENCE); }
  let center = color0(at);
  let landing = at + vec2i(floor(vector));
  let part = fract(vector);
  var sums = Differences();
  var above = Row();
  if (!isWhole) { above = shiftedRow1(landing - 2 * DOWN, part.x); }
  for (var y = -2; y <= 2; y++) {
    var other = Row();
    if (isWhole) {
      other = row1(landing + y * DOWN);
    } else {
      let below = shiftedRow1(landing + (y + 1) * DOWN, part.x);
      other = mixRows(above, below, part.y);
      above = below;
    }
    let own = row0(at + y * DOWN);
    addTap(&sums, center, own[0], other[0]);
    addTap(&sums, center, own[1], other[1]);
    addTap(&sums, center, own[2], other[2]);
    addTap(&sums, center, own[3], other[3]);
    addTap(&sums, center, own[4], other[4]);
  }
  let mean = sums.sum.rgb / sums.sum.a;
  return log(NOISE + sqrt(max(sums.squares / sums.sum.a - LIGHTING_SHARE * dot(mean, mean), 0.0)));
}
