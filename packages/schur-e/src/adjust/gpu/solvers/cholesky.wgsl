// The two dense solvers share these.

var<storage, read_write> matrix: array<f32>;
var<storage, read_write> rightSide: array<f32>;
var<storage, read_write> solution: array<f32>;
var<storage, read_write> status: Status;

fn side() -> u32 {
  return 6 * params.freeFrames;
}

fn entryAt(row: u32, column: u32) -> f32 {
  return matrix[row * side() + column];
}

// This solves a row of which only the pivot is left.
fn finish(row: u32, remainder: f32, pivot: f32) {
  solution[row] = remainder / pivot;
  if (!isPositive(pivot)) { fail(); }
}
