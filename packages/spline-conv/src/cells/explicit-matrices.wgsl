// splineWeighting reads each edge's matrices from the caller's tensor. An edge's first matrix stands for its cell.

var<storage, read> weightIndex: array<u32>; // [E, TAPS], by row of `x`

var<workgroup> mismatchFlag: atomic<u32>;
var<workgroup> hasMismatch: bool;

// An index out of range has been reported already, and is clamped so that reads stay in bounds.
fn matrixOf(cell: u32, position: u32, tap: u32) -> u32 {
  return min(weightIndex[inRows[position] * TAPS + tap], params.cells - 1);
}

// A run's edges use the same matrices if the indices came from a spline, but the caller's may be anything. Every
// thread must call this.
fn usesSameMatrices(run: Run, lane: u32) -> bool {
  var differs = false;
  for (var position = run.begin + lane; position < run.end; position += THREADS) {
    for (var s = 1u; s < TAPS; s++) { differs |= matrixOf(run.cell, position, s) != matrixOf(run.cell, run.begin, s); }
  }
  if (differs) { atomicStore(&mismatchFlag, 1); }
  workgroupBarrier();
  if (lane == 0) { hasMismatch = atomicLoad(&mismatchFlag) == 1; }
  return !workgroupUniformLoad(&hasMismatch);
}
