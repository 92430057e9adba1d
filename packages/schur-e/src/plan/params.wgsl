// What the kernels of a plan share.

struct Params {
  edges: u32, patchesPerFrame: u32, frames: u32, t0: u32, freeFrames: u32, firstFrame: u32,
  count: u32, // of whatever else the kernel goes through
}

@group(0) @binding(0) var<uniform> params: Params;
