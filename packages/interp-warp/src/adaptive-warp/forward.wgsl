// One thread filters one pixel, for a slice of the channels, with its 16 weights in registers. One workgroup
// is a tile, whose windows overlap so much that nearly all taps come from the cache.

var<storage, read> image: array<f32>; // [B, C, H, W]
var<storage, read_write> out: array<f32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let stencil = stencilAt(tile.item, pixel);

  for (var channel = tile.firstChannel; channel < tile.endChannel; channel++) {
    let plane = (tile.item * params.channels + channel) * planeSize();
    var sums = Line();
    for (var line = 0u; line < SIDE; line++) {
      let at = plane + stencil.ys[line] * params.width + stencil.xs;
      sums = fma(stencil.weights[line], Line(image[at.x], image[at.y], image[at.z], image[at.w]), sums);
    }
    out[plane + offsetOf(pixel)] = dot(sums, Line(1));
  }
}
