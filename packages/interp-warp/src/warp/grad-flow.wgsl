// One thread sums one pixel's flow gradient over all channels; one workgroup is a tile.

@group(0) @binding(2) var<storage, read> image: array<f32>; // [B, C, H, W]
@group(0) @binding(3) var<storage, read> gradOut: array<f32>;
@group(0) @binding(4) var<storage, read_write> gradFlow: array<f32>; // [B, 2, H, W]

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let place = placeOf(groupIndex(group), lane);
  if (!isInside(place)) { return; }
  let pixels = params.height * params.width;
  let pixel = place.y * params.width + place.x;
  let footprint = footprintAt(place.item, place.x, place.y);

  var sum = vec2f();
  for (var channel = 0u; channel < params.channels; channel++) {
    let plane = (place.item * params.channels + channel) * pixels;
    let at = plane + footprint.taps;
    let taps = mat2x2f(image[at.x], image[at.y], image[at.z], image[at.w]); // a column per image row
    // Differences come first: on a smooth image, blending first would cancel most of the digits.
    sum += gradOut[plane + pixel] * vec2f(
      dot(footprint.across.slopes * taps, footprint.down.weights),
      dot(taps * footprint.down.slopes, footprint.across.weights),
    );
  }
  gradFlow[2 * place.item * pixels + pixel] = sum.x;
  gradFlow[(2 * place.item + 1) * pixels + pixel] = sum.y;
}
