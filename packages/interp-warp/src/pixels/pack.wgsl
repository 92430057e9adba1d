// One thread gathers three planes into one opaque RGBA word, since WGSL cannot store single bytes.

var<storage, read> image: array<Stored>; // [3, pixels]
var<storage, read_write> words: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let pixel = groupIndex(group) * THREADS + lane;
  if (pixel >= params.pixels) { return; }
  let bits = bitcast<vec3u>(vec3f(vec3(image[pixel], image[params.pixels + pixel], image[2 * params.pixels + pixel])));
  // Above infinity's bits are those of NaN and of the negative numbers, which all become 0.
  let clamped = select(min(bits, bitcast<vec3u>(vec3f(1))), vec3u(), bits > vec3u(0x7f800000));
  words[wordOf(pixel)] = pack4x8unorm(vec4f(bitcast<vec3f>(clamped), 1));
}
