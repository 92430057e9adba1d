// What the kernels of pointsInBoxes share.

struct Params {
  firstBox: u32, boxes: u32, // those in `bundles`
  allBoxes: u32, points: u32, pointStride: u32, zero: u32,
}

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(4) var<storage, read_write> out: array<i32>;
