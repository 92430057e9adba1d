// This is the LDLᵀ form of Cholesky's method, on the upper triangle. There is one dispatch for each pivot, in which one
// workgroup takes one row below it. The LAST pivot has no such rows, so there a single workgroup substitutes back.

fn eliminate(pivot: u32, row: u32, lane: u32) {
  let factor = entryAt(pivot, row) / entryAt(pivot, pivot);
  for (var column = row + lane; column < side(); column += 256) { matrix[row * side() + column] -= factor * entryAt(pivot, column); }
  if (lane == 0) { rightSide[row] -= factor * rightSide[pivot]; }
}

fn substitute(lane: u32) {
  for (var done = 0u; done < side(); done++) {
    let pivot = side() - 1 - done;
    let unknown = rightSide[pivot] / entryAt(pivot, pivot);
    for (var row = lane; row < pivot; row += 256) { rightSide[row] -= unknown * entryAt(row, pivot); }
    storageBarrier();
  }
  for (var row = lane; row < side(); row += 256) { finish(row, rightSide[row], entryAt(row, row)); }
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let row = params.step + 1 + groupIndex(group);
  if (LAST) {
    substitute(lane);
  } else if (row < side()) {
    eliminate(params.step, row, lane);
  }
}
