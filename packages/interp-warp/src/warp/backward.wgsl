// One thread sums the flow gradient of ROWS pixels over all channels; one workgroup is a tile. It is also the
// bounds pass for the scatter of gradImage.

var<storage, read> image: array<Stored>; // [B, C, H, W]
var<storage, read_write> gradFlow: array<f32>; // [B, 2, H, W]

// Returns the differences along the top, the bottom, the left and the right of a cell. Taking them before the sum
// over the channels keeps the digits that a smooth image would otherwise cancel.
fn differencesAt(plane: u32, footprint: Footprint) -> vec4f {
  let at = plane + offsetsOf(footprint);
  var taps = vec4f(vec4(image[at.x], image[at.y], image[at.z], image[at.w]));
  if (BOUNDARY == ZEROS) { taps = select(vec4f(), taps, footprint.down.valid.xxyy & footprint.across.valid.xyxy); }
  return taps.ywzw - taps.xzxy;
}

fn storeGradFlow(item: u32, pixel: vec2u, footprint: Footprint, sums: vec4f) {
  let across = footprint.across;
  let down = footprint.down;
  let at = 2 * item * planeSize() + offsetOf(pixel);
  let live = any(across.valid) & any(down.valid);
  gradFlow[at] = select(0, dot(sums.xy, weightsAlong(down)), live & !across.clamped);
  gradFlow[at + planeSize()] = select(0, dot(sums.zw, weightsAlong(across)), live & !down.clamped);
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  if (tile.item >= params.batch) { return; }
  var footprints = array<Footprint, ROWS>();
  var stencils = array<Stencil, ROWS>();
  for (var row = 0u; row < ROWS; row++) {
    let pixel = nearestInside(pixelOf(tile, lane, row));
    footprints[row] = footprintOf(pixel, flowAt(tile.item, pixel));
    stencils[row] = stencilOf(tile.item, pixel, flowAt(tile.item, pixel));
  }
  let bins = startBounds(tile, lane, stencils);
  var slots = array<u32, ROWS>();
  for (var row = 0u; row < ROWS; row++) { slots[row] = slotOf(bins, stencils[row]); }

  var sums = array<vec4f, ROWS>();
  for (var first = 0u; first < params.channels; first += bins.channels) {
    for (var channel = first; channel < min(first + bins.channels, params.channels); channel++) {
      let plane = (tile.item * params.channels + channel) * planeSize();
      // Every load comes before the first atomic, so that their latencies overlap.
      var found = array<u32, ROWS>();
      for (var row = 0u; row < ROWS; row++) {
        let gradient = f32(gradOut[plane + offsetOf(nearestInside(pixelOf(tile, lane, row)))]);
        if (WANT_FLOW) { sums[row] = fma(vec4f(gradient), differencesAt(plane, footprints[row]), sums[row]); }
        found[row] = exponentOf(gradient, stencils[row].gain);
      }
      for (var row = 0u; row < ROWS; row++) {
        if (WANT_IMAGE) { noteExponent(slots[row], channel - first, found[row]); }
      }
    }
    if (WANT_IMAGE) { publishExponents(tile, lane, bins, first); }
  }

  for (var row = 0u; row < ROWS; row++) {
    let pixel = pixelOf(tile, lane, row);
    if (WANT_FLOW && isInside(pixel)) { storeGradFlow(tile.item, pixel, footprints[row], sums[row]); }
  }
  finishBounds(tile, lane);
}
