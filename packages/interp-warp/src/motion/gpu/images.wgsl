// One level of both pyramids. The flow leads from image0 to image1.

var<storage, read> image0: array<vec2u>;
var<storage, read> image1: array<vec2u>;

fn color0(at: vec2i) -> vec3f {
  return unpackColor(image0[indexOf(at)]);
}

fn color1(at: vec2i) -> vec3f {
  return unpackColor(image1[indexOf(at)]);
}
