// One thread dots one pixel's gradient with each of its 16 taps, over all channels. Both gradFilter and
// gradFlow follow from those 16 sums. One workgroup is a tile. It is also the bounds pass for the scatter.

var<storage, read> image: array<f32>; // [B, C, H, W]
var<storage, read_write> gradFlow: array<f32>; // [B, 2, H, W]
var<storage, read_write> gradFilter: array<f32>; // [B, 16, H, W]

const SLOPES = Line(-1, -1, 1, 1);

fn storeGradients(item: u32, pixel: vec2u, dots: array<Line, SIDE>) {
  let window = windowOf(pixel, flowAt(item, pixel));
  var slope = vec2f();
  for (var line = 0u; line < SIDE; line++) {
    let terms = coefficients(item, pixel, line) * dots[line];
    slope += vec2f(dot(terms, SLOPES) * window.down[line], dot(terms, window.across) * SLOPES[line]);
  }
  if (WANT_FLOW) {
    let at = 2 * item * planeSize() + offsetOf(pixel);
    gradFlow[at] = select(0, slope.x, window.live);
    gradFlow[at + planeSize()] = select(0, slope.y, window.live);
  }
  for (var line = 0u; line < SIDE; line++) {
    let at = filterAt(item, pixel, line);
    let gradients = select(Line(), dots[line] * window.across * window.down[line], window.live);
    for (var tap = 0u; tap < SIDE; tap++) {
      if (WANT_FILTER) { gradFilter[at[tap]] = gradients[tap]; }
    }
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  if (tile.item >= params.batch) { return; }
  let pixel = nearestInside(pixelOf(tile, lane, 0));
  let stencil = stencilAt(tile.item, pixel);
  let bins = startBounds(tile, lane, array(stencil));
  let slot = slotOf(bins, stencil);

  var dots = array<Line, SIDE>();
  for (var first = 0u; first < params.channels; first += bins.channels) {
    for (var channel = first; channel < min(first + bins.channels, params.channels); channel++) {
      let plane = (tile.item * params.channels + channel) * planeSize();
      let gradient = gradOut[plane + offsetOf(pixel)];
      for (var line = 0u; line < SIDE; line++) {
        let at = plane + stencil.ys[line] * params.width + stencil.xs;
        dots[line] = fma(Line(gradient), Line(image[at.x], image[at.y], image[at.z], image[at.w]), dots[line]);
      }
      if (WANT_IMAGE) { noteExponent(slot, channel - first, exponentOf(gradient, stencil.gain)); }
    }
    if (WANT_IMAGE) { publishExponents(tile, lane, bins, first); }
  }
  if (isInside(pixelOf(tile, lane, 0))) { storeGradients(tile.item, pixel, dots); }
  finishBounds(tile, lane);
}
