// One thread sums the flow gradient of ROWS pixels over all channels; one workgroup is a tile, which it also
// surveys for the scatter of gradImage.

@group(0) @binding(5) var<storage, read> image: array<Element>; // [B, C, H, W]
@group(0) @binding(6) var<storage, read> gradOut: array<Element>;
@group(0) @binding(7) var<storage, read_write> gradFlow: array<f32>; // [B, 2, H, W]

// The derivative of one channel's blend by the landing position.
fn slopeAt(plane: u32, footprint: Footprint) -> vec2f {
  let at = plane + offsetsOf(footprint);
  let taps = mat2x2f(vec2f(vec2(image[at.x], image[at.y])), vec2f(vec2(image[at.z], image[at.w])));
  // Differences come first: on a smooth image, blending first would cancel most of the digits.
  return vec2f(
    dot(footprint.across.slopes * taps, footprint.down.weights),
    dot(taps * footprint.down.slopes, footprint.across.weights),
  );
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  if (tile.item >= params.batch) { return; }
  var footprints = array<Footprint, ROWS>();
  var stencils = array<Stencil, ROWS>();
  for (var row = 0u; row < ROWS; row++) {
    footprints[row] = footprintAt(tile.item, nearestInside(pixelOf(tile, lane, row)));
    stencils[row] = stencilOf(footprints[row]);
  }
  if (WANT_IMAGE) { surveyReach(tile, lane, stencils); }

  var sums = array<vec2f, ROWS>();
  for (var first = 0u; first < params.channels; first += PEAK_SLOTS) {
    for (var channel = first; channel < min(first + PEAK_SLOTS, params.channels); channel++) {
      let plane = (tile.item * params.channels + channel) * planeSize();
      var peak = 0u;
      for (var row = 0u; row < ROWS; row++) {
        let gradient = f32(gradOut[plane + offsetOf(nearestInside(pixelOf(tile, lane, row)))]);
        if (WANT_FLOW) { sums[row] += gradient * slopeAt(plane, footprints[row]); }
        peak = max(peak, exponentOfTerms(gradient, stencils[row]));
      }
      if (WANT_IMAGE) { notePeak(channel, peak); }
    }
    if (WANT_IMAGE) { publishPeaks(tile, lane, first); }
  }

  for (var row = 0u; row < ROWS; row++) {
    let pixel = pixelOf(tile, lane, row);
    if (WANT_FLOW && isInside(pixel)) {
      let at = 2 * tile.item * planeSize() + offsetOf(pixel);
      gradFlow[at] = sums[row].x;
      gradFlow[at + planeSize()] = sums[row].y;
    }
  }
}
