// One thread warps ROWS pixels of a column, for a slice of the channels; one workgroup warps a tile. Channels
// go one at a time: with rough flow, loading several at once overflows the cache that the tile shares.

@group(0) @binding(2) var<storage, read> image: array<f32>; // [B, C, H, W]
@group(0) @binding(3) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let place = placeOf(groupIndex(group), lane);
  if (!isInside(place)) { return; }

  var footprints = array<Footprint, ROWS>();
  for (var row = 0u; row < ROWS; row++) {
    footprints[row] = footprintAt(place.item, place.x, min(place.y + row, params.height - 1));
  }

  for (var channel = place.firstChannel; channel < place.endChannel; channel++) {
    let plane = (place.item * params.channels + channel) * params.height * params.width;
    // Every load comes before the first store, so that their latencies overlap.
    var blends = array<f32, ROWS>();
    for (var row = 0u; row < ROWS; row++) {
      let at = plane + footprints[row].taps;
      blends[row] = dot(footprints[row].weights, vec4f(image[at.x], image[at.y], image[at.z], image[at.w]));
    }
    for (var row = 0u; row < ROWS; row++) {
      if (place.y + row < params.height) { out[plane + (place.y + row) * params.width + place.x] = blends[row]; }
    }
  }
}
