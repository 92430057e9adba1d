// One thread spreads one RGBA word over three planes, so that an image is uploaded as bytes and not as floats.

var<storage, read> words: array<u32>;
var<storage, read_write> image: array<f32>; // [3, pixels]

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let pixel = groupIndex(group) * THREADS + lane;
  if (pixel >= params.pixels) { return; }
  let colour = unpack4x8unorm(words[wordOf(pixel)]);
  for (var channel = 0u; channel < 3; channel++) { image[channel * params.pixels + pixel] = colour[channel]; }
}
