// The kernels of a plan share these parameters.

struct Params {
  edges: u32, patchesPerFrame: u32, frames: u32, t0: u32, freeFrames: u32, firstFrame: u32,
  count: u32, // a further size, whose meaning depends on the kernel
}

var<uniform> params: Params;
