// One thread warps ROWS pixels of a column, for a slice of the channels; one workgroup warps a tile.
// Memory is the limit, so a thread loads the taps of several channels before it stores any.

@group(0) @binding(2) var<storage, read> image: array<f32>; // [B, C, H, W]
@group(0) @binding(3) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(256)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) grid: vec3u,
  @builtin(local_invocation_index) lane: u32,
) {
  let place = placeOf(groupIndex(group, grid), lane);
  if (!isInside(place)) { return; }
  let pixels = params.height * params.width;

  var footprints = array<Footprint, ROWS>();
  for (var row = 0u; row < ROWS; row++) {
    footprints[row] = footprintAt(place.item, place.x, min(place.y + row, params.height - 1));
  }

  for (var first = place.firstChannel; first < place.endChannel; first += CHANNELS_AHEAD) {
    var blends = array<array<f32, ROWS>, CHANNELS_AHEAD>();
    for (var k = 0u; k < CHANNELS_AHEAD; k++) {
      let plane = (place.item * params.channels + min(first + k, place.endChannel - 1)) * pixels;
      for (var row = 0u; row < ROWS; row++) {
        let at = plane + footprints[row].taps;
        blends[k][row] = dot(footprints[row].weights, vec4f(image[at.x], image[at.y], image[at.z], image[at.w]));
      }
    }
    for (var k = 0u; k < CHANNELS_AHEAD; k++) {
      let plane = (place.item * params.channels + first + k) * pixels;
      for (var row = 0u; row < ROWS; row++) {
        if (first + k < place.endChannel && place.y + row < params.height) {
          out[plane + (place.y + row) * params.width + place.x] = blends[k][row];
        }
      }
    }
  }
}
