// A single workgroup holds S and y in its registers, TILE x TILE entries to a thread, with one barrier for each pivot.
// It runs Gauss-Jordan elimination, whose pivots are Cholesky's. Clearing the column above a pivot costs nothing here,
// and saves the back substitution.

// The pivot's row and column are double-buffered, so that one copy can be written while the other is still being read.
var<workgroup> pivotRows: array<array<f32, SIDE * TILE>, 2>;
var<workgroup> pivotColumns: array<array<f32, SIDE * TILE>, 2>;
var<workgroup> pivots: array<f32, SIDE * TILE>;

// Entry a, b is in row thread.x + SIDE * a and column thread.y + SIDE * b. The column after S's last is y.
var<private> entries: array<array<f32, TILE>, TILE>;

// Entries are picked by comparison: an index that is not a constant would move them out of the registers.
fn broadcastPivot(pivot: u32, thread: vec2u) {
  for (var k = 0u; k < TILE; k++) {
    var picked = vec2f();
    for (var other = 0u; other < TILE; other++) {
      picked = select(picked, vec2f(entries[other][k], entries[k][other]), other == pivot / SIDE);
    }
    if (thread.x == pivot % SIDE) { pivotRows[pivot % 2][thread.y + SIDE * k] = picked.x; }
    if (thread.y == pivot % SIDE) { pivotColumns[pivot % 2][thread.x + SIDE * k] = picked.y; }
  }
  workgroupBarrier();
}

@compute @workgroup_size(SIDE * SIDE)
fn main(@builtin(local_invocation_index) lane: u32) {
  let thread = vec2u(lane / SIDE, lane % SIDE);
  for (var a = 0u; a < TILE; a++) {
    for (var b = 0u; b < TILE; b++) {
      let at = min(thread + SIDE * vec2u(a, b), vec2u(side() - 1));
      entries[a][b] = select(entryAt(at.x, at.y), rightSide[at.x], thread.y + SIDE * b == side());
    }
  }

  for (var pivot = 0u; pivot < side(); pivot++) {
    broadcastPivot(pivot, thread);
    let diagonal = pivotRows[pivot % 2][pivot];
    if (lane == pivot) { pivots[pivot] = diagonal; }
    for (var a = 0u; a < TILE; a++) {
      let row = thread.x + SIDE * a;
      let factor = select(pivotColumns[pivot % 2][row] / diagonal, 0, row == pivot);
      for (var b = 0u; b < TILE; b++) { entries[a][b] -= factor * pivotRows[pivot % 2][thread.y + SIDE * b]; }
    }
  }
  broadcastPivot(side(), thread);
  if (lane < side()) { finish(lane, pivotColumns[side() % 2][lane], pivots[lane]); }
}
