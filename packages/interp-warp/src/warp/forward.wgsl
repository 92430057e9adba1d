// One thread warps ROWS pixels of a column, for a slice of the channels; one workgroup warps a tile. Channels
// go one at a time: with rough flow, loading several at once overflows the cache that the tile shares.

var<storage, read> image: array<Stored>; // [B, C, H, W]
var<storage, read_write> out: array<Stored>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  if (tile.item >= params.batch || !isInside(pixelOf(tile, lane, 0))) { return; }

  var offsets = array<vec4u, ROWS>();
  var weights = array<vec4f, ROWS>();
  for (var row = 0u; row < ROWS; row++) {
    let pixel = nearestInside(pixelOf(tile, lane, row));
    let footprint = footprintOf(pixel, timesFactor(flowAt(tile.item, pixel)));
    offsets[row] = offsetsOf(footprint);
    weights[row] = weightsOf(footprint);
  }

  for (var channel = tile.firstChannel; channel < tile.endChannel; channel++) {
    let plane = (tile.item * params.channels + channel) * planeSize();
    // Every load comes before the first store, so that their latencies overlap.
    var blends = array<f32, ROWS>();
    for (var row = 0u; row < ROWS; row++) {
      let at = plane + offsets[row];
      blends[row] = dot(weights[row], vec4f(vec4(image[at.x], image[at.y], image[at.z], image[at.w])));
    }
    // A row past the edge stores the last one again. Under a test, its loads would sink below the first store.
    for (var row = 0u; row < ROWS; row++) {
      out[plane + offsetOf(nearestInside(pixelOf(tile, lane, row)))] = Stored(blends[row]);
    }
  }
}
