// One thread gathers one source's gradImage in a slice of the channels; one workgroup is a tile.

var<storage, read_write> gradImage: array<f32>; // [B, C, H, W]

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let strength = strengthAt(indexOf(tile.item, pixel));
  let taps = tapsOf(tile.item, pixel);
  let shares = (taps.across * taps.down * strength) / taps.divisors;

  for (var channel = tile.firstChannel; channel < tile.endChannel; channel++) {
    let plane = (tile.item * params.channels + channel) * planeSize();
    gradImage[plane + offsetOf(pixel)] = sumInside(taps, shares * gradientsAt(plane + taps.offsets));
  }
}
