// A pixel of `adaptiveWarp` points at a window of 4 x 4 taps.

var<storage, read> filters: array<f32>; // [B, 16, H, W]; `filter` is a reserved word

const SIDE = 4u;
alias Taps = vec4u;
alias Line = vec4f;
alias Terms = vec4i;

// `across` and `down` are the bilinear weights of each column's and each line's quadrant.
struct Window { xs: Taps, ys: Taps, across: Line, down: Line, live: bool }

fn tapsAround(cell: u32, length: u32) -> Taps {
  return min(max(cell + Taps(0, 1, 2, 3), Taps(1)) - 1, Taps(length - 1));
}

fn windowOf(pixel: vec2u, flowBits: vec2u) -> Window {
  let landing = landingOf(pixel, flowBits);
  let live = landsWithin(landing) && all(2 * abs(landing.motion) < vec2f(imageSize()));
  // The selection also keeps a compiler from moving terms across the rounding of pixel + motion, as Mesa's does.
  let position = select(vec2f(pixel), landing.position, live);
  let cell = select(pixel, vec2u(position), live);
  let far = position - floor(position);
  let near = 1 - far;
  return Window(
    tapsAround(cell.x, params.width),
    tapsAround(cell.y, params.height),
    Line(near.xx, far.xx),
    Line(near.yy, far.yy),
    live,
  );
}

fn filterAt(item: u32, pixel: vec2u, line: u32) -> vec4u {
  return (16 * item + 4 * line + vec4u(0, 1, 2, 3)) * planeSize() + offsetOf(pixel);
}

fn coefficients(item: u32, pixel: vec2u, line: u32) -> Line {
  let at = filterAt(item, pixel, line);
  return Line(filters[at.x], filters[at.y], filters[at.z], filters[at.w]);
}

// A pixel that is not live is copied: its window is centred on itself, with a single weight of 1.
fn stencilOf(item: u32, pixel: vec2u, flowBits: vec2u) -> Stencil {
  let window = windowOf(pixel, flowBits);
  // FXC cannot store by a variable index to an array that is inside a struct.
  var weights = array<Line, SIDE>();
  var gain = 0.0;
  for (var line = 0u; line < SIDE; line++) {
    let filtered = coefficients(item, pixel, line) * window.across * window.down[line];
    weights[line] = select(Line(0, f32(line == 1), 0, 0), filtered, window.live);
    gain += dot(abs(weights[line]), Line(1));
  }
  return Stencil(window.xs, window.ys, weights, gain);
}
