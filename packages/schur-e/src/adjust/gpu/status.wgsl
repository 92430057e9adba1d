// What the host reads.
struct Status {
  notFailed: atomic<u32>, // ~ the first iteration that failed, or 0
  isSolving: u32, // conjugate gradients go on
  progress: f32, // their r · z, as a share of the first
  isVoid: u32, // the plan was a wrong guess
  costs: array<f32>, // [COST_ROWS, sources], by iteration and round again
}

const COST_ROWS = 8u;

fn fail() {
  atomicMax(&status.notFailed, ~params.iteration);
}
