// Hands a block of sums to the kernel's `storeQuad(task, row, quad, value)`, both counted within the tile.
fn finish(task: Task, lane: u32, r: u32, c: u32, sums: mat4x4f) {
  let row = 4 * rowQuadOf(lane, r);
  let quad = columnQuadOf(lane, c);
  storeQuad(task, row, quad, sums[0]);
  storeQuad(task, row + 1, quad, sums[1]);
  storeQuad(task, row + 2, quad, sums[2]);
  storeQuad(task, row + 3, quad, sums[3]);
}
