// The layout and scale of the cells' sums.

// A cell's entry in a table with two planes, or with one if there is no depth.
fn depthTableAt(item: u32, cell: vec2u) -> u32 {
  return select(1u, 2u, HAS_DEPTH) * item * planeSize() + offsetOf(cell);
}

fn flowTableAt(item: u32, cell: vec2u) -> u32 {
  return 2 * item * planeSize() + offsetOf(cell);
}

// A cell's largest term is scaled to just below 2 to this power, which leaves room for every pixel to land there.
fn fractionBits() -> i32 {
  return 30 + i32(countLeadingZeros(planeSize()));
}
