// One thread sums one element of gradImage, in an image of a few pixels, by trying every pixel as its source. That
// needs no table of bounds, which would be larger than such images are.

var<storage, read> gradOut: array<Stored>; // [B, C, H, W]
var<storage, read_write> gradImage: array<Stored>;

fn pixelAt(offset: u32) -> vec2u {
  return vec2u(offset % params.width, offset / params.width);
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * THREADS + lane;
  let plane = at / planeSize();
  if (plane >= params.batch * params.channels) { return; }
  let pixel = pixelAt(at % planeSize());

  var sum = 0.0;
  for (var source = 0u; source < planeSize(); source++) {
    let stencil = stencilAt(plane / params.channels, pixelAt(source));
    var weight = 0.0;
    for (var line = 0u; line < SIDE; line++) {
      let hits = (stencil.xs == Taps(pixel.x)) & (Taps(stencil.ys[line]) == Taps(pixel.y));
      weight += dot(select(Line(), stencil.weights[line], hits), Line(1));
    }
    if (weight != 0) { sum += weight * f32(gradOut[plane * planeSize() + source]); }
  }
  gradImage[at] = Stored(sum);
}
