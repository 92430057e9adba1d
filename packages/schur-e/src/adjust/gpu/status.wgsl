// What the host reads.
struct Status {
  notFailed: atomic<u32>, // ~ the first iteration that failed, or 0
  isSolving: u32, // conjugate gradients go on
  progress: f32, // their r · z, as a share of the first
  isVoid: u32, // the plan was a wrong guess
  hasBadIntrinsics: u32,
  edgeKinds: atomic<u32>, // this iteration's `kindsOf` all blocks
  summaries: array<Summary>, // [COST_ROWS, sources], by iteration and round again
}

// One source frame's part of what an iteration reports.
struct Summary { cost: f32, usedEdges: u32 }

const COST_ROWS = 8u;

// Bits 0 and 1 say that a block has an edge with weight, and a used edge. Bits 2 and 3 repeat them if it joins two frames.
fn kindsOf(edgeTally: u32, joinsFrames: bool) -> u32 {
  let kinds = (edgeTally & 1) | select(0u, 2u, edgeTally > 1);
  return kinds | select(0, kinds << 2, joinsFrames);
}

// Whether edges with weight exist, and the gates left out all of them, or all that join two frames.
fn areAllGated(kinds: u32) -> bool {
  return (kinds & 3) == 1 || kinds >> 2 == 1;
}

fn fail() {
  atomicMax(&status.notFailed, ~params.iteration);
}
