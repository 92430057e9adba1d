// These serve a kernel whose parameters include the plan's options and `firstFrame`.

// Only a free frame owns rows. Below t0 the unsigned difference wraps, and is large.
fn isFree(frame: u32) -> bool {
  return frame - params.t0 < params.freeFrames;
}

// This is the position of a source frame's slot in the plan's `columnOf`.
fn slotOf(source: u32, slot: u32) -> u32 {
  return (source - params.firstFrame) * params.patchesPerFrame + slot;
}
