// The forward scatters, so its gradients are gathers: a source reads its four taps, and needs no lists.

var<storage, read> gradOut: array<f32>; // [B, C, H, W]
var<storage, read> divisors: array<f32>; // [B, 1, H, W], from the forward

// The order is top left, top right, bottom left, bottom right. A tap that is not inside has the offset of another
// pixel, whose values must be selected away: they may be NaN.
struct Taps {
  inside: vec4<bool>, offsets: vec4u,
  across: vec4f, down: vec4f, // the two factors of the bilinear weights
  divisors: vec4f,
}

fn tapsOf(item: u32, pixel: vec2u) -> Taps {
  let source = sourceAt(item, pixel);
  let xs = source.corner.x + vec2f(0, 1);
  let ys = source.corner.y + vec2f(0, 1);
  let columns = clamp(xs, vec2f(), vec2f(f32(params.width - 1)));
  let rows = clamp(ys, vec2f(), vec2f(f32(params.height - 1)));
  let offsets = vec2u(rows).xxyy * params.width + vec2u(columns).xyxy;
  var divisor = vec4f(1);
  if (MODE != SUM) {
    let at = item * planeSize() + offsets;
    divisor = vec4f(divisors[at.x], divisors[at.y], divisors[at.z], divisors[at.w]);
  }
  let weights = vec4f(1 - source.fraction, source.fraction);
  return Taps((rows == ys).xxyy & (columns == xs).xyxy, offsets, weights.xzxz, weights.yyww, divisor);
}

fn gradientsAt(at: vec4u) -> vec4f {
  return vec4f(gradOut[at.x], gradOut[at.y], gradOut[at.z], gradOut[at.w]);
}

fn sumInside(taps: Taps, terms: vec4f) -> f32 {
  return dot(select(vec4f(), terms, taps.inside), vec4f(1));
}
