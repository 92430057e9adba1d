// Boxes come in bundles of 32. The ground that a bundle covers is cut into strips along x and along y, and each
// strip has a bit for each box that reaches it. Two look-ups and an AND leave the few boxes that a point must be
// tested against, in whatever order the points come.

const STRIPS = 128u;
// Beyond every outline but the unbounded one, and near enough that nothing overflows.
const FAR = 1e19;

struct Ground { corner: vec2f, stripsPerUnit: vec2f }

struct Bundle {
  boxes: array<Box, 32>,
  ground: Ground,
  batches: vec2u, // the lowest and the highest number
  strips: array<array<u32, STRIPS>, 3>, // by x, by y, and by batch number modulo STRIPS
}

fn bundleCount() -> u32 {
  return (params.boxes + 31) / 32;
}

// In strips. The first and the last are for what lies outside the ground.
fn positionOn(ground: Ground, place: vec2f) -> vec2f {
  let fromCorner = clamp(place, vec2f(-FAR), vec2f(FAR)) - ground.corner;
  return clamp(fromCorner * ground.stripsPerUnit + 1.5, vec2f(), vec2f(f32(STRIPS - 1)));
}
