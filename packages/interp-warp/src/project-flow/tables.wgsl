// The cells' tables. A cell's claim is 0 if no vector lands there; otherwise it has their largest scale. Most cells
// get just one vector, and their claim says where to find it. The others are shared, and have three wide sums.

const SHARED = 1u << 31;
const SCALE_SHIFT = 22u;
// The claim has 11 bits for each component of the way back to its vector.
const MAX_OFFSET = 1024u;

fn scaleOf(claim: u32) -> u32 {
  return (claim % SHARED) >> SCALE_SHIFT;
}

fn sourceOf(claim: u32, cell: vec2u) -> vec2u {
  return cell + vec2u(claim >> 11, claim) % (2 * MAX_OFFSET) - MAX_OFFSET;
}

fn planeAt(item: u32, cell: vec2u) -> u32 {
  return item * planeSize() + offsetOf(cell);
}

// In a tensor with two planes per item.
fn pairAt(item: u32, cell: vec2u) -> vec2u {
  return (2 * item + vec2u(0, 1)) * planeSize() + offsetOf(cell);
}

// Wide sums count in units of 2 to minus this power, which leaves limit for every pixel to land on one cell.
fn fractionBits() -> i32 {
  return 30 + i32(countLeadingZeros(planeSize()));
}
