// Addresses in a batch of images. The kernel's params have its `batch`, `height` and `width`.

const RIGHT = vec2i(1, 0);
const DOWN = vec2i(0, 1);

// The batch item that this thread works on.
var<private> item: u32;

fn size() -> vec2i {
  return vec2i(i32(params.width), i32(params.height));
}

// Sets `item`, and gives the first pixel of this workgroup's square tile.
fn enterTile(group: Group, side: u32) -> vec2i {
  let tiles = (vec2u(size()) + side - 1) / side;
  let row = groupIndex(group) / tiles.x;
  item = row / tiles.y;
  return vec2i(side * vec2u(groupIndex(group) % tiles.x, row % tiles.y));
}

// The offset of a square's k-th pixel from its first.
fn inSquare(k: u32, side: u32) -> vec2i {
  return vec2i(vec2u(k % side, k / side));
}

// The k-th of side × side points that are spread evenly over the image.
fn onLattice(k: u32, side: u32) -> vec2i {
  return vec2i((vec2f(inSquare(k, side)) + 0.5) * vec2f(size()) / f32(side));
}

fn exists(at: vec2i) -> bool {
  return item < params.batch && all(vec2u(at) < vec2u(size()));
}

fn isInFrame(position: vec2f) -> bool {
  return all(position >= vec2f(-0.5)) && all(position <= vec2f(size()) - 0.5);
}

// The index of the nearest pixel within one image of this extent.
fn clampedIn(extent: vec2i, at: vec2i) -> u32 {
  let inside = clamp(at, vec2i(0), extent - 1);
  return u32(inside.y * extent.x + inside.x);
}

fn indexIn(extent: vec2i, at: vec2i) -> u32 {
  return item * u32(extent.x * extent.y) + clampedIn(extent, at);
}

fn indexOf(at: vec2i) -> u32 {
  return indexIn(size(), at);
}
