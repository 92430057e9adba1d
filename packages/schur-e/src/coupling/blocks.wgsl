// Where the 6 x 6 blocks of a matrix over the free frames lie. It is dense or, if SPARSE, has those of the kernel's
// `pairs` one after another.

const NO_BLOCK = 0xffffffffu;

fn cornerOf(row: u32, column: u32) -> u32 {
  if (!SPARSE) { return 6 * (row * rowStride() + column); }
  var low = 0u;
  var high = params.pairs;
  while (low + 1 < high) {
    let middle = (low + high) / 2;
    let pair = pairs[middle];
    if (pair.x < row || (pair.x == row && pair.y <= column)) { low = middle; } else { high = middle; }
  }
  return select(NO_BLOCK, 36 * low, low < high && all(pairs[low] == vec2u(row, column)));
}

fn rowStride() -> u32 {
  return select(6 * params.freeFrames, 6, SPARSE);
}
