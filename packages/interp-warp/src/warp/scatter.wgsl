// One thread adds one pixel's gradient to its four taps, for a slice of the channels; one workgroup is a tile.
// Whoever wraps a low word carries into the high one, so the 64-bit sum is exact in any order.

@group(0) @binding(2) var<storage, read> gradOut: array<f32>; // [B, C, H, W]
@group(0) @binding(3) var<storage, read> peaks: array<u32>; // [B, C]
@group(0) @binding(4) var<storage, read_write> low: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> high: array<atomic<u32>>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let place = placeOf(groupIndex(group), lane);
  if (!isInside(place)) { return; }
  let pixels = params.height * params.width;
  let pixel = place.y * params.width + place.x;
  let footprint = footprintAt(place.item, place.x, place.y);

  for (var channel = place.firstChannel; channel < place.endChannel; channel++) {
    let plane = place.item * params.channels + channel;
    let scale = scaleOf(peaks[plane], pixels, 1);
    let terms = (gradOut[plane * pixels + pixel] * scale.toUnit) * (footprint.weights * scale.toFixed);
    let at = plane * pixels + footprint.taps;
    var carried = vec4u();
    for (var tap = 0u; tap < 4; tap++) {
      let words = toWords(terms[tap]);
      carried[tap] = words.y;
      if (words.x != 0) { carried[tap] += u32(atomicAdd(&low[at[tap]], words.x) > ~words.x); }
    }
    for (var tap = 0u; tap < 4; tap++) {
      if (carried[tap] != 0) { atomicAdd(&high[at[tap]], carried[tap]); }
    }
  }
}
