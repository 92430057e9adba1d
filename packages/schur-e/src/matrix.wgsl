// What every product knows of E.

struct Params { patchesPerFrame: u32, t0: u32, freeFrames: u32, firstFrame: u32, blockCount: u32, columns: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> blocks: array<vec2u>; // (source, target)
@group(0) @binding(2) var<storage, read> values: array<mat3x2f>; // [blocks, patchesPerFrame]: six floats each

// Whether a frame owns rows. Below t0 the difference wraps, and is large.
fn isFree(frame: u32) -> bool {
  return frame - params.t0 < params.freeFrames;
}

// The position of a source frame's slot in the plan's `columnOf`.
fn slotOf(source: u32, slot: u32) -> u32 {
  return (source - params.firstFrame) * params.patchesPerFrame + slot;
}
