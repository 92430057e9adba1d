// In a layer, an edge's matrices follow from its cell, so all the edges of a run use the same ones.

fn matrixOf(cell: u32, position: u32, tap: u32) -> u32 {
  return shiftByTap(cell, tap, false);
}

fn usesSameMatrices(run: Run, lane: u32) -> bool {
  return true;
}
