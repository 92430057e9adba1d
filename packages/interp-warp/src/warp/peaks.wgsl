// One workgroup finds the largest magnitude in one span of a plane. Magnitudes order like their bits.

struct Params { planes: u32, pixels: u32, spans: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> values: array<u32>; // [planes, pixels]
@group(0) @binding(2) var<storage, read_write> peaks: array<atomic<u32>>;

var<workgroup> spanPeak: atomic<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let span = groupIndex(group);
  let plane = span / params.spans;
  if (plane >= params.planes) { return; }
  var peak = 0u;
  for (var step = 0u; step < SPAN; step += 256) {
    let pixel = min(span % params.spans * SPAN + step + lane, params.pixels - 1);
    peak = max(peak, values[plane * params.pixels + pixel] & 0x7fffffff);
  }
  atomicMax(&spanPeak, peak);
  workgroupBarrier();
  if (lane == 0) { atomicMax(&peaks[plane], atomicLoad(&spanPeak)); }
}
