// For a kernel whose parameters have the plan's options and `firstFrame`.

// Whether a frame owns rows. Below t0 the difference wraps, and is large.
fn isFree(frame: u32) -> bool {
  return frame - params.t0 < params.freeFrames;
}

// The position of a source frame's slot in the plan's `columnOf`.
fn slotOf(source: u32, slot: u32) -> u32 {
  return (source - params.firstFrame) * params.patchesPerFrame + slot;
}
