// What the two dense solvers share.

@group(0) @binding(1) var<storage, read_write> matrix: array<f32>;
@group(0) @binding(2) var<storage, read_write> rightSide: array<f32>;
@group(0) @binding(3) var<storage, read_write> solution: array<f32>;
@group(0) @binding(4) var<storage, read_write> status: Status;

fn side() -> u32 {
  return 6 * params.freeFrames;
}

fn entryAt(row: u32, column: u32) -> f32 {
  return matrix[row * side() + column];
}

// Once only the pivot is left of a row.
fn finish(row: u32, remainder: f32, pivot: f32) {
  solution[row] = remainder / pivot;
  if (!isPositive(pivot)) { fail(); }
}
