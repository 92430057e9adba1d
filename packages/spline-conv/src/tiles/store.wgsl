// This hands a block of sums to the kernel's `storeVec4`, whose `row` and `columnVec` count within the tile.
fn finish(task: Task, lane: u32, r: u32, c: u32, sums: mat4x4f) {
  let row = 4 * rowVecOf(lane, r);
  let columnVec = columnVecOf(lane, c);
  storeVec4(task, row, columnVec, sums[0]);
  storeVec4(task, row + 1, columnVec, sums[1]);
  storeVec4(task, row + 2, columnVec, sums[2]);
  storeVec4(task, row + 3, columnVec, sums[3]);
}
