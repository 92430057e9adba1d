// Both frames, [B, C, H, W]. The kernel's params have their `channels`.

var<storage, read> frame0: array<f32>;
var<storage, read> frame1: array<f32>;

// Grey is read as three equal channels.
fn elementsOf(at: vec2i) -> vec3u {
  let planes = item * params.channels + min(vec3u(0, 1, 2), vec3u(params.channels - 1));
  return planes * params.height * params.width + clampedIn(size(), at);
}

// The columns are a pixel of frame0 and one of frame1.
fn colorsAt(at0: vec2i, at1: vec2i) -> mat2x3f {
  let i = elementsOf(at0);
  let j = elementsOf(at1);
  return mat2x3f(frame0[i.r], frame0[i.g], frame0[i.b], frame1[j.r], frame1[j.g], frame1[j.b]);
}
