// The first two buffers of the kernels that look at points.

@group(0) @binding(1) var<storage, read> boxes: array<Box>;
@group(0) @binding(2) var<storage, read> points: array<f32>; // [P, pointStride]

fn pointAt(index: u32) -> vec3f {
  let at = index * params.pointStride;
  return vec3f(points[at], points[at + 1], points[at + 2]);
}
