// The coverage has a bit for each pixel that is not a hole: all of them by rows, then all again by columns, so that the
// nearest in any direction is a neighbouring bit. After those comes a summary, with a bit for each word that has any.

fn pixelBits() -> u32 {
  return (params.batch * planeSize() + PAGE_BITS - 1) / PAGE_BITS * PAGE_BITS;
}

fn columnBit(item: u32, pixel: vec2u) -> u32 {
  return pixelBits() + item * planeSize() + pixel.x * params.height + pixel.y;
}

fn summaryAt(page: u32) -> u32 {
  return 2 * pixelBits() / 32 + page;
}
