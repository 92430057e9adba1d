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

// A tap's difference, and its square.
fn moments(own: vec3f, other: vec3f) -> vec4f {
  let difference = other - own;
  return vec4f(difference, dot(difference, difference));
}

// The cost is the logarithm of the difference, so that the penalties that are added to it mean the same at any
// contrast. `isWhole` promises a vector of whole pixels, which needs no interpolation.
fn matchCost(at: vec2i, vector: vec2f, isWhole: bool) -> f32 {
  if (!isInFrame(vec2f(at) + vector)) { return log(NOISE + OUTSIDE_DIFFERENCE); }
  let landing = at + vec2i(floor(vector));
  let part = fract(vector);
  var sums = vec4f(0.0);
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
    sums += moments(own[0], other[0]) + moments(own[1], other[1]) + moments(own[2], other[2])
      + moments(own[3], other[3]) + moments(own[4], other[4]);
  }
  let mean = sums / 25.0;
  return log(NOISE + sqrt(max(mean.a - LIGHTING_SHARE * dot(mean.rgb, mean.rgb), 0.0)));
}
