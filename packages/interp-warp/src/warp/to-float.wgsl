// One workgroup turns one span of a plane from fixed point into floats, which replace the low words.

struct Params { planes: u32, pixels: u32, spans: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> peaks: array<u32>;
@group(0) @binding(2) var<storage, read> high: array<u32>; // [planes, pixels]
@group(0) @binding(3) var<storage, read_write> low: array<u32>;

const INFINITY = 0x7f800000u;
const NAN = 0x7fc00000u;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let span = groupIndex(group);
  let plane = span / params.spans;
  if (plane >= params.planes) { return; }
  let scale = scaleOf(peaks[plane], params.pixels, -1);
  for (var step = 0u; step < SPAN; step += 256) {
    let pixel = span % params.spans * SPAN + step + lane;
    if (pixel >= params.pixels) { return; }
    let at = plane * params.pixels + pixel;
    let sum = (fromWords(vec2u(low[at], high[at])) * scale.toFixed) * scale.toUnit;
    // Fixed point has no NaN: a plane whose gradOut is not finite must not come out looking plausible.
    low[at] = select(bitcast<u32>(sum), NAN, peaks[plane] >= INFINITY);
  }
}
