// Each cell has a word, its claim. That is 0 if no vector lands there; otherwise it has their largest scale. Most cells
// get just one vector, and their claim says where to find it. The others are shared, and have three wide sums.

const SHARED = 1u << 31;
// Below the scale, a claim has the two components of the offset from the cell back to its vector.
const OFFSET_BITS = 11u;
const SCALE_SHIFT = 2 * OFFSET_BITS;
const MAX_OFFSET = 1u << (OFFSET_BITS - 1);

fn scaleOf(claim: u32) -> u32 {
  return (claim % SHARED) >> SCALE_SHIFT;
}

fn sourceOf(claim: u32, cell: vec2u) -> vec2u {
  return cell + vec2u(claim >> OFFSET_BITS, claim) % (2 * MAX_OFFSET) - MAX_OFFSET;
}

fn planeAt(item: u32, cell: vec2u) -> u32 {
  return item * planeSize() + offsetOf(cell);
}

// Returns a cell's two indices in a tensor with two planes per item.
fn pairAt(item: u32, cell: vec2u) -> vec2u {
  return (2 * item + vec2u(0, 1)) * planeSize() + offsetOf(cell);
}

// Wide sums count in units of 2 to minus this power, which lets every pixel land on one cell.
fn fractionBits() -> i32 {
  return 30 + i32(countLeadingZeros(planeSize()));
}
