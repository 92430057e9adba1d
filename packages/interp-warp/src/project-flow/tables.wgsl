// The cells' tables. `scales` has the largest scale of each cell's vectors, or 0 for none. Most cells get just one
// vector, whose units are stored as floats. A cell that is marked as shared has long sums in the same places.

const SHARED = 1u << 16;

fn planeAt(item: u32, cell: vec2u) -> u32 {
  return item * planeSize() + offsetOf(cell);
}

// In a tensor with two planes per item.
fn pairAt(item: u32, cell: vec2u) -> vec2u {
  return (2 * item + vec2u(0, 1)) * planeSize() + offsetOf(cell);
}

// Long sums count in units of 2 to minus this power, which leaves room for every pixel to land on one cell.
fn fractionBits() -> i32 {
  return 30 + i32(countLeadingZeros(planeSize()));
}
