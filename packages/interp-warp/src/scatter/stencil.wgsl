// An operator describes the SIDE x SIDE taps of a pixel to the scatter through its own `stencilOf`.

struct Stencil {
  xs: Taps, ys: Taps, // ascending, and inside the image
  weights: array<Line, SIDE>, // a line per entry of ys
  gain: f32, // at least the sum of their magnitudes; 0 for a pixel that adds nothing
}

fn stencilAt(item: u32, pixel: vec2u) -> Stencil {
  return stencilOf(item, pixel, flowAt(item, pixel));
}

// Returns the outermost taps: left, top, right and bottom.
fn endsOf(stencil: Stencil) -> vec4u {
  return vec4u(stencil.xs[0], stencil.ys[0], stencil.xs[SIDE - 1], stencil.ys[SIDE - 1]);
}
