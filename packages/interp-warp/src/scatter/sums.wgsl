// The tasks, fixed-point terms and long sums of the kernels after the survey. Their tiles are the owners, and a slice
// has SLICE channels.

@group(0) @binding(3) var<storage, read> routes: array<u32>;
@group(0) @binding(5) var<storage, read> gradOut: array<Stored>; // [B, C, H, W]
// [units, SLICE, low and high, H, W]. Only an owner that needs long sums ever touches its part.
@group(0) @binding(6) var<storage, read_write> longSums: array<atomic<i32>>;
@group(0) @binding(7) var<storage, read_write> gradImage: array<Stored>;

// The largest term is about 2^28, so that an ordinary pixel's sum fits one word.
const ONE = f32(1 << 28);
// An owner whose sources spread over more pixels than this is crowded.
const MOST_SOURCES = 16 * OWNER * OWNER;

var<workgroup> peaks: array<atomic<u32>, SLICE>;

struct Task { tile: Tile, firstSum: u32 }

fn taskCount() -> u32 {
  return params.units * params.tilesX * params.tilesY;
}

// The slices of a tile run side by side, and so find its flow in the cache.
fn taskAt(index: u32) -> Task {
  let unit = index % params.units;
  let tile = index / params.units;
  let corner = vec2u(tile % params.tilesX, tile / params.tilesX) * OWNER;
  return Task(tileIn(params.firstUnit + unit, corner), unit * SLICE * 2 * planeSize());
}

struct Sources { corner: vec2u, size: vec2u }

fn sourcesOf(item: u32, pixel: vec2u) -> Sources {
  let at = sourcesAt(item, pixel / OWNER);
  let end = vec2u(routes[at + 2], routes[at + 3]);
  let corner = min(~vec2u(routes[at], routes[at + 1]), end);
  return Sources(corner, end - corner);
}

fn isCrowded(sources: Sources) -> bool {
  return sources.size.x * sources.size.y > MOST_SOURCES;
}

// A short slice repeats its last channel, and drops the result.
fn channelOf(tile: Tile, k: u32) -> u32 {
  return min(tile.firstChannel + k, tile.endChannel - 1);
}

fn gradientAt(tile: Tile, k: u32, pixel: vec2u) -> f32 {
  return f32(gradOut[(tile.item * params.channels + channelOf(tile, k)) * planeSize() + offsetOf(pixel)]);
}

// The exponent of the largest term among an owner's sources, in each channel. Every thread must call it.
fn findPeaks(tile: Tile, sources: Sources, lane: u32) {
  let first = sources.corner / SURVEYED;
  let tiles = (sources.corner + sources.size + SURVEYED - 1) / SURVEYED - first;
  for (var i = lane; i < tiles.x * tiles.y * SLICE; i += 256) {
    let source = first + vec2u(i / SLICE % tiles.x, i / SLICE / tiles.x);
    atomicMax(&peaks[i % SLICE], routes[tilePeakAt(tile.item, source, channelOf(tile, i % SLICE))]);
  }
  workgroupBarrier();
}

// Brings a term with this exponent to between 1 and 2.
fn toUnit(peak: u32) -> f32 {
  return powerOfTwo(127 - clamp(i32(peak), 1, 253));
}

fn termsOf(stencil: Stencil, line: u32, unitGradient: f32) -> Terms {
  return Terms((stencil.weights[line] * ONE) * unitGradient);
}

fn store(tile: Tile, k: u32, pixel: vec2u, sum: f32, peak: u32) {
  if (!isInside(pixel) || tile.firstChannel + k >= tile.endChannel) { return; }
  let value = (sum * (1 / ONE)) * powerOfTwo(clamp(i32(peak), 1, 253) - 127);
  // Fixed point has no NaN: sums next to a term that is not finite must not come out looking plausible.
  let bits = select(bitcast<u32>(value), 0x7fc00000, peak == 255);
  gradImage[(tile.item * params.channels + tile.firstChannel + k) * planeSize() + offsetOf(pixel)] = Stored(bitcast<f32>(bits));
}

fn longSumAt(task: Task, k: u32, pixel: vec2u) -> u32 {
  return task.firstSum + 2 * k * planeSize() + offsetOf(pixel);
}

fn addLong(at: u32, term: Long) {
  var high = term.y;
  if (term.x != 0) { high += carryOf(atomicAdd(&longSums[at], term.x), term.x); }
  if (high != 0) { atomicAdd(&longSums[at + planeSize()], high); }
}

fn clearLongSums(task: Task, lane: u32) {
  for (var row = 0u; row < ROWS; row++) {
    let pixel = pixelOf(task.tile, lane, row);
    for (var plane = 0u; plane < 2 * SLICE && isInside(pixel); plane++) {
      atomicStore(&longSums[longSumAt(task, 0, pixel) + plane * planeSize()], 0);
    }
  }
}
