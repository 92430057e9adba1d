// One thread sums the flow gradient of one pixel over all channels; one workgroup is a tile, which it also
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
  let pixel = nearestInside(pixelOf(tile, lane, 0));
  let flowBits = flowAt(tile.item, pixel);
  let footprint = footprintOf(pixel, flowBits);
  let stencil = stencilOf(tile.item, pixel, flowBits);

  var sum = vec2f();
  for (var first = 0u; first < params.channels; first += PEAK_SLOTS) {
    for (var channel = first; channel < min(first + PEAK_SLOTS, params.channels); channel += AHEAD) {
      // Several channels are loaded before any is used, so that their latencies overlap.
      var gradients = array<f32, AHEAD>();
      var slopes = array<vec2f, AHEAD>();
      for (var k = 0u; k < AHEAD; k++) {
        let plane = (tile.item * params.channels + min(channel + k, params.channels - 1)) * planeSize();
        gradients[k] = select(0, f32(gradOut[plane + offsetOf(pixel)]), channel + k < params.channels);
        if (WANT_FLOW) { slopes[k] = slopeAt(plane, footprint); }
      }
      for (var k = 0u; k < AHEAD; k++) { sum += gradients[k] * slopes[k]; }
      for (var k = 0u; k < AHEAD; k++) {
        if (WANT_IMAGE) { notePeak(channel + k, gradients[k], stencil); }
      }
    }
    if (WANT_IMAGE) { publish(tile, lane, first, stencil); }
  }

  if (WANT_FLOW && isInside(pixelOf(tile, lane, 0))) {
    let at = 2 * tile.item * planeSize() + offsetOf(pixel);
    let live = footprint.across.live && footprint.down.live;
    gradFlow[at] = select(0, sum.x, live);
    gradFlow[at + planeSize()] = select(0, sum.y, live);
  }
}
