// The kernel's `state` holds the intrinsics, and then two copies of all poses and slots. An iteration reads one copy
// and writes the other, so that a failed one has moved nothing. A slot holds its patch's middle cell, and the inverse
// depth of its first cell.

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
