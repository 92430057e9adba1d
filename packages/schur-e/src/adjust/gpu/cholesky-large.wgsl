// One dispatch for each pivot, in which one workgroup takes one row below it. The last pivot has no such rows: there a
// single workgroup substitutes back.

fn entryAt(row: u32, column: u32) -> f32 {
  return givenAt(row, column);
}

fn subtract(row: u32, column: u32, amount: f32) {
  if (column == side()) { rightSide[row] -= amount; } else { matrix[row * side() + column] -= amount; }
}

fn synchronise() {
  storageBarrier();
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let row = params.step + 1 + groupIndex(group);
  if (LAST) {
    substitute(lane);
  } else if (row < side()) {
    eliminate(params.step, row, lane, 256);
  }
}
