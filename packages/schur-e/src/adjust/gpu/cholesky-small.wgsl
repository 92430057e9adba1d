// A single workgroup holds S and y in its registers, TILE x TILE entries to a thread, with one barrier for each pivot.
// The pivots are Cholesky's. It clears their columns above as well as below, at no cost here, and so need not
// substitute back.

const SIDE = 16u;

// The pivot's row and column. Two copies, so that one can be written while the other is still being read.
var<workgroup> pivotRows: array<array<f32, SIDE * TILE>, 2>;
var<workgroup> pivotColumns: array<array<f32, SIDE * TILE>, 2>;
var<workgroup> pivots: array<f32, SIDE * TILE>;

// Entry a, b is in row own.x + SIDE * a and column own.y + SIDE * b. The column after S's last is y.
var<private> entries: array<array<f32, TILE>, TILE>;

// Entries are picked by comparison: an index that is not a constant would move them out of the registers.
fn publish(pivot: u32, own: vec2u) {
  for (var k = 0u; k < TILE; k++) {
    var picked = vec2f();
    for (var other = 0u; other < TILE; other++) {
      picked = select(picked, vec2f(entries[other][k], entries[k][other]), other == pivot / SIDE);
    }
    if (own.x == pivot % SIDE) { pivotRows[pivot % 2][own.y + SIDE * k] = picked.x; }
    if (own.y == pivot % SIDE) { pivotColumns[pivot % 2][own.x + SIDE * k] = picked.y; }
  }
  workgroupBarrier();
}

@compute @workgroup_size(SIDE * SIDE)
fn main(@builtin(local_invocation_index) lane: u32) {
  let own = vec2u(lane / SIDE, lane % SIDE);
  for (var a = 0u; a < TILE; a++) {
    for (var b = 0u; b < TILE; b++) {
      let at = min(own + SIDE * vec2u(a, b), vec2u(side() - 1));
      entries[a][b] = select(entryAt(at.x, at.y), rightSide[at.x], own.y + SIDE * b == side());
    }
  }

  for (var pivot = 0u; pivot < side(); pivot++) {
    publish(pivot, own);
    let diagonal = pivotRows[pivot % 2][pivot];
    if (lane == pivot) { pivots[pivot] = diagonal; }
    for (var a = 0u; a < TILE; a++) {
      let row = own.x + SIDE * a;
      let factor = select(pivotColumns[pivot % 2][row] / diagonal, 0, row == pivot);
      for (var b = 0u; b < TILE; b++) { entries[a][b] -= factor * pivotRows[pivot % 2][own.y + SIDE * b]; }
    }
  }
  publish(side(), own);
  if (lane < side()) { finish(lane, pivotColumns[side() % 2][lane], pivots[lane]); }
}
