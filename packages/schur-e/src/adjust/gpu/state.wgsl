// The kernel's `state` has the intrinsics, and then twice all poses and slots: an iteration reads one copy and writes
// the other, so that one that fails has moved nothing. A slot is its middle cell, and the inverse depth of its first.

fn copyAt(iteration: u32) -> u32 {
  return 1 + iteration % 2 * (2 * params.frames + params.sources * params.patchesPerFrame);
}

fn poseAt(iteration: u32, frame: u32) -> u32 {
  return copyAt(iteration) + 2 * frame;
}

fn slotAt(iteration: u32, slot: u32) -> u32 {
  return poseAt(iteration, params.frames) + slot;
}

fn poseOf(frame: u32) -> Pose {
  let at = poseAt(params.iteration, frame);
  return Pose(state[at], state[at + 1].xyz);
}
