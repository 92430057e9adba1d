// Hands a thread's sums to the kernel's `storeQuad(task, row, quad, value)`, both counted within the tile.
fn storeTile(task: Task, sums: Sums, lane: u32) {
  for (var r = 0u; r < ROW_QUADS; r++) {
    for (var k = 0u; k < 4; k++) {
      for (var c = 0u; c < COLUMN_QUADS; c++) {
        storeQuad(task, 4 * rowQuadOf(lane, r) + k, columnQuadOf(lane, c), sums[r][c][k]);
      }
    }
  }
}
