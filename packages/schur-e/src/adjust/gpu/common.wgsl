// What the kernels of an adjustment share.

struct Params {
  patchesPerFrame: u32, t0: u32, freeFrames: u32, firstFrame: u32, sources: u32, columns: u32, pairs: u32,
  frames: u32, blocks: u32, firstRepeat: u32, lambda: f32,
  imageWidth: f32, imageHeight: f32, // negative if they are to be twice the principal point
  iteration: u32,
  step: u32, // of a linear solver
}

@group(0) @binding(0) var<uniform> params: Params;

// Fills the spare room of a guessed plan's blocks and patches.
const UNUSED = 0xffffffffu;

// By its bits, since a compiler may assume that no comparison meets a NaN.
fn isFinite(x: f32) -> bool {
  return (bitcast<u32>(x) & 0x7f800000) != 0x7f800000;
}

fn isPositive(x: f32) -> bool {
  return isFinite(x) && bitcast<i32>(x) >= 0x00800000;
}
