// One thread sums, over all channels, the gradient by the weight of each of one source's taps. The flow and the
// importance act only through those weights. One workgroup is a tile.

var<storage, read> image: array<f32>; // [B, C, H, W]
var<storage, read> out: array<f32>;
var<storage, read_write> gradFlow: array<f32>; // [B, 2, H, W]
var<storage, read_write> gradImportance: array<f32>; // [B, 1, H, W]

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let strength = strengthAt(indexOf(tile.item, pixel));
  let taps = tapsOf(tile.item, pixel);

  var sums = vec4f();
  for (var channel = 0u; channel < params.channels; channel++) {
    let plane = (tile.item * params.channels + channel) * planeSize();
    let at = plane + taps.offsets;
    var differences = vec4f(image[plane + offsetOf(pixel)]);
    if (MODE != SUM) { differences -= vec4f(out[at.x], out[at.y], out[at.z], out[at.w]); }
    sums = fma(gradientsAt(at), differences, sums);
  }

  // The division comes last: at a hole, a large strength over EPSILON would overflow even where its factor is 0.
  if (WANT_FLOW) {
    let at = 2 * tile.item * planeSize() + offsetOf(pixel);
    gradFlow[at] = sumInside(taps, (vec4f(-1, 1, -1, 1) * taps.down * sums * strength) / taps.divisors);
    gradFlow[at + planeSize()] = sumInside(taps, (vec4f(-1, -1, 1, 1) * taps.across * sums * strength) / taps.divisors);
  }
  if (WANT_IMPORTANCE) {
    let slope = select(powerOfTwo(STRENGTH_EXPONENT), strength, MODE == SOFT);
    gradImportance[indexOf(tile.item, pixel)] = sumInside(taps, (taps.across * taps.down * sums * slope) / taps.divisors);
  }
}
