// The kernels of an adjustment share these parameters. The linear solvers have their own.

struct Params {
  patchesPerFrame: u32, t0: u32, freeFrames: u32, firstFrame: u32, sources: u32, columns: u32, pairs: u32,
  frames: u32, blocks: u32, firstRepeat: u32, lambda: f32,
  imageWidth: f32, imageHeight: f32, // negative for twice the principal point
  iteration: u32,
}

var<uniform> params: Params;
