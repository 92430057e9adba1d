// These locate the 6 x 6 blocks of a matrix over the free frames. It is dense or, if SPARSE, stores the blocks of the
// kernel's `pairs` one after another.

const NO_BLOCK = 0xffffffffu;

fn pairUpTo(block: u32, wanted: vec2u) -> bool {
  let pair = pairs[block];
  return pair.x < wanted.x || (pair.x == wanted.x && pair.y <= wanted.y);
}

fn blockOffset(row: u32, column: u32) -> u32 {
  if (!SPARSE) { return 6 * (row * rowStride() + column); }
  let block = lastPairUpTo(0, params.pairs, vec2u(row, column));
  return select(NO_BLOCK, 36 * block, block < params.pairs && all(pairs[block] == vec2u(row, column)));
}

fn rowStride() -> u32 {
  return select(6 * params.freeFrames, 6, SPARSE);
}
