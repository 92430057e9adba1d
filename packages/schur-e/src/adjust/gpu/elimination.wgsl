// Cholesky's method without its roots, on the upper triangle of S with y as one more column. The kernel supplies
// `entryAt(row, column)`, `subtract(row, column, amount)` and `synchronise()`.

@group(0) @binding(1) var<storage, read_write> matrix: array<f32>;
@group(0) @binding(2) var<storage, read_write> rightSide: array<f32>;
@group(0) @binding(3) var<storage, read_write> solution: array<f32>;
@group(0) @binding(4) var<storage, read_write> status: Status;

fn side() -> u32 {
  return 6 * params.freeFrames;
}

fn givenAt(row: u32, column: u32) -> f32 {
  return select(matrix[row * side() + min(column, side() - 1)], rightSide[row], column == side());
}

// Of a row below the pivot's, every `stride`-th entry from the diagonal on.
fn eliminate(pivot: u32, row: u32, offset: u32, stride: u32) {
  let factor = entryAt(pivot, row) / entryAt(pivot, pivot);
  for (var column = row + offset; column <= side(); column += stride) { subtract(row, column, factor * entryAt(pivot, column)); }
}

// For one workgroup of 256 threads.
fn substitute(lane: u32) {
  for (var done = 0u; done < side(); done++) {
    let pivot = side() - 1 - done;
    let unknown = entryAt(pivot, side()) / entryAt(pivot, pivot);
    for (var row = lane; row < pivot; row += 256) { subtract(row, side(), unknown * entryAt(row, pivot)); }
    synchronise();
  }
  for (var row = lane; row < side(); row += 256) {
    solution[row] = entryAt(row, side()) / entryAt(row, row);
    if (!isPositive(entryAt(row, row))) { fail(); }
  }
}
