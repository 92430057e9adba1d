// A pixel of `warp` points at four taps, its footprint. BOUNDARY says what becomes of those outside the image.

alias Taps = vec2u;
alias Line = vec2f;

// The two taps along one axis are always in range, but only valid ones contribute. A clamped axis is held at the
// border, and has no slope.
struct Axis { taps: Taps, fraction: f32, valid: vec2<bool>, clamped: bool }

fn axisAt(unclamped: f32, isNumber: bool, length: u32) -> Axis {
  let last = f32(length - 1);
  let position = clamp(unclamped, select(0.0, -1.0, BOUNDARY == ZEROS), select(f32(length), last, BOUNDARY == BORDER));
  let cells = floor(position) + vec2f(0, 1);
  let inImage = clamp(cells, vec2f(0), vec2f(last));
  let fraction = position - cells.x;

  var valid = vec2(isNumber);
  if (BOUNDARY != BORDER) { valid &= vec2(position == unclamped && position < f32(length)); }
  if (BOUNDARY == ZEROS) { valid &= cells == inImage; }
  let clamped = BOUNDARY == BORDER && !(unclamped > 0 && unclamped < last);
  return Axis(min(Taps(inImage), Taps(length - 1)), fraction, valid, clamped);
}

fn weightsAlong(axis: Axis) -> Line {
  return select(Line(), Line(1 - axis.fraction, axis.fraction), axis.valid);
}

struct Footprint { across: Axis, down: Axis }

fn footprintOf(pixel: vec2u, flowBits: vec2u) -> Footprint {
  let landing = landingOf(pixel, flowBits);
  return Footprint(
    axisAt(landing.position.x, landing.isNumber, params.width),
    axisAt(landing.position.y, landing.isNumber, params.height),
  );
}

// The order is top left, top right, bottom left, bottom right.
fn offsetsOf(footprint: Footprint) -> vec4u {
  return footprint.down.taps.xxyy * params.width + footprint.across.taps.xyxy;
}

fn weightsOf(footprint: Footprint) -> vec4f {
  return weightsAlong(footprint.down).xxyy * weightsAlong(footprint.across).xyxy;
}
