// Boxes are indexed in groups of 32. A group's bounding rectangle is cut into bins along x and along y, and each bin
// has a bit for each box that overlaps it. Two look-ups and an AND leave the few boxes that a point must be tested
// against, in whatever order the points come.

// This lies beyond the bounds of every box that has any, and is small enough that nothing overflows.
const FAR = 1e19;

struct BinGrid { corner: vec2f, binsPerUnit: vec2f }

struct BoxGroup {
  boxes: array<Box, BOXES_PER_GROUP>,
  binGrid: BinGrid,
  batches: vec2u, // the lowest and the highest batch number
  bins: array<array<u32, BINS>, 3>, // by x, by y, and by batch number modulo BINS
}

fn boxGroupCount() -> u32 {
  return (params.boxes + BOXES_PER_GROUP - 1) / BOXES_PER_GROUP;
}

// Returns a position in units of bins. The first and the last bin take whatever lies outside the grid.
fn binPosition(binGrid: BinGrid, position: vec2f) -> vec2f {
  let fromCorner = clamp(position, vec2f(-FAR), vec2f(FAR)) - binGrid.corner;
  return clamp(fromCorner * binGrid.binsPerUnit + 1.5, vec2f(), vec2f(f32(BINS - 1)));
}
