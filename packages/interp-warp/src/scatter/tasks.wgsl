// The passes after the bounds pass work on tasks. A task is one destination tile in one slice of SLICE channels. Its
// terms are fixed-point numbers, scaled to the largest that lands on the tile in their channel.

var<storage, read> bounds: array<u32>;
var<storage, read> gradOut: array<Stored>; // [B, C, H, W]
// The 64-bit sums are [chunkSlices, SLICE, low and high, H, W]. Only a task that overflows touches its part.
var<storage, read_write> wideSums: array<atomic<i32>>;
var<storage, read_write> gradImage: array<Stored>;

// The largest term is about 2^28, so that an ordinary pixel's sum fits one word.
const ONE = f32(1 << 28);

// Word 0 of `status` says whether any task overflows. Each task then has a word with one of these.
const DONE = 0u;
const WRAPPED = 1u;
const HIGH_FAN_IN = 2u;

struct Task { tile: Tile, slice: u32, destination: u32 }

fn taskCount() -> u32 {
  return params.slices * params.tilesX * params.tilesY;
}

// The slices of a tile run side by side, and so find its flow in the cache.
fn taskAt(index: u32) -> Task {
  let slice = params.firstSlice + index % params.slices;
  let position = vec2u(index / params.slices % params.tilesX, index / params.slices / params.tilesX);
  let tile = tileIn(slice, position * DESTINATION);
  return Task(tile, slice, destinationAt(tile.item, position));
}

// Returns the word of the task that has this pixel.
fn statusAt(slice: u32, pixel: vec2u) -> u32 {
  return 1 + destinationAt(slice, pixel / DESTINATION);
}

struct Box { corner: vec2u, size: vec2u }

fn sourcesOf(destination: u32) -> Box {
  let at = boxAt(destination);
  let end = vec2u(bounds[at + 2], bounds[at + 3]);
  let corner = min(~vec2u(bounds[at], bounds[at + 1]), end);
  return Box(corner, end - corner);
}

fn areaOf(box: Box) -> u32 {
  return box.size.x * box.size.y;
}

fn pixelIn(box: Box, index: u32) -> vec2u {
  return box.corner + vec2u(index % box.size.x, index / box.size.x);
}

// One workgroup would take too long to walk a larger box.
fn hasHighFanIn(sources: Box) -> bool {
  return areaOf(sources) > 16 * DESTINATION * DESTINATION;
}

// A short slice repeats its last channel, and drops the result.
fn channelOf(tile: Tile, k: u32) -> u32 {
  return min(tile.firstChannel + k, tile.endChannel - 1);
}

fn gradientAt(tile: Tile, k: u32, pixel: vec2u) -> f32 {
  return f32(gradOut[(tile.item * params.channels + channelOf(tile, k)) * planeSize() + offsetOf(pixel)]);
}

// This factor brings the largest term of a destination tile to between 1 and 2.
fn scaleOf(tile: Tile, k: u32, destination: u32) -> f32 {
  return powerOfTwo(127 - clamp(i32(bounds[exponentAt(destination, channelOf(tile, k))]), 1, 253));
}

// Either the weights or the gradient may be huge, so ONE goes to the one that has the range for it.
fn termsOf(stencil: Stencil, line: u32, gradient: f32, scales: Line) -> Terms {
  let factors = select(vec2f(ONE, 1), vec2f(1, ONE), stencil.gain > 0x1p64f);
  return Terms((stencil.weights[line] * factors.x) * ((gradient * factors.y) * scales));
}

fn store(task: Task, k: u32, pixel: vec2u, sum: f32) {
  let tile = task.tile;
  let exponent = bounds[exponentAt(task.destination, channelOf(tile, k))];
  if (!isInside(pixel) || tile.firstChannel + k >= tile.endChannel) { return; }
  let value = (sum * (1 / ONE)) * powerOfTwo(clamp(i32(exponent), 1, 253) - 127);
  // Fixed point has no NaN, and the sums next to a term that is not finite must not look plausible.
  let bits = select(bitcast<u32>(value), 0x7fc00000, exponent == 255);
  let plane = (tile.item * params.channels + tile.firstChannel + k) * planeSize();
  gradImage[plane + offsetOf(pixel)] = Stored(bitcast<f32>(bits));
}

// Returns the index of a low word. The high one is a plane later.
fn wideSumAt(task: Task, k: u32, pixel: vec2u) -> u32 {
  return 2 * ((task.slice - params.firstSlice) * SLICE + k) * planeSize() + offsetOf(pixel);
}

fn addWide(at: u32, term: Wide) {
  var high = term.y;
  if (term.x != 0) { high += carryOf(atomicAdd(&wideSums[at], term.x), term.x); }
  if (high != 0) { atomicAdd(&wideSums[at + planeSize()], high); }
}

fn clearWideSums(task: Task, lane: u32) {
  for (var row = 0u; row < ROWS; row++) {
    let pixel = pixelOf(task.tile, lane, row);
    for (var plane = 0u; plane < 2 * SLICE && isInside(pixel); plane++) {
      atomicStore(&wideSums[wideSumAt(task, 0, pixel) + plane * planeSize()], 0);
    }
  }
}
