// One workgroup finds the gain and the offset that give the flatter frame of a pair the other's mean and contrast, as
// in a fade. New content changes those too, so the correction is kept only if it brings the frames clearly closer.

struct Params { batch: u32, height: u32, width: u32, channels: u32 }
var<uniform> params: Params;
// The gains of frame0 and frame1, then their offsets.
var<storage, read_write> exposures: array<vec4f>;

// The brightness of both frames at one probe.
fn brightness(k: u32) -> vec2f {
  let at = onLattice(k, PROBES);
  return vec3f(1.0 / 3.0) * colorsAt(at, at);
}

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) >= params.batch) { return; }
  item = groupIndex(group);
  var sums = vec4f(0.0);
  for (var k = lane; k < PROBES * PROBES; k += TILE * TILE) {
    let values = brightness(k);
    sums += vec4f(values, values * values);
  }
  let moments = total(lane, sums) / f32(PROBES * PROBES);
  let means = moments.xy;
  let contrasts = sqrt(max(moments.zw - means * means, vec2f(MIN_VARIANCE)));
  let gains = clamp(contrasts.yx / contrasts, vec2f(1.0), vec2f(f32(MAX_GAIN)));
  let offsets = select(means.x, means.y, contrasts.y > contrasts.x) - gains * means;

  // The square root lets a still background outvote an object that moves.
  var gaps = vec2f(0.0);
  for (var k = lane; k < PROBES * PROBES; k += TILE * TILE) {
    let before = brightness(k);
    let after = gains * before + offsets;
    gaps += sqrt(abs(vec2f(before.x - before.y, after.x - after.y)));
  }
  let gap = total(lane, vec4f(gaps, 0.0, 0.0));
  if (lane != 0) { return; }
  exposures[item] = select(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(gains, offsets), gap.y < MAX_GAP_LEFT * gap.x);
}
