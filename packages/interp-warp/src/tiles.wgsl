// These functions say which pixels a thread takes, and where the flow sends them. The channels of each batch item are
// cut into slices, which are numbered through the whole batch.

struct Params {
  batch: u32, channels: u32, height: u32, width: u32,
  tilesX: u32, tilesY: u32, itemSlices: u32, sliceChannels: u32,
  flowFactor: f32,
  firstSlice: u32, slices: u32, chunkSlices: u32, finishes: u32, // for the scatter
}

var<uniform> params: Params;
var<storage, read> flow: array<u32>; // [B, 2, H, W], as bits: it may hold NaN and Inf

// A workgroup is a tile, since neighbours in both directions share cache lines. A thread takes ROWS of a column.
const TILE = vec2u(COLUMNS, THREADS / COLUMNS * ROWS);

struct Tile { corner: vec2u, item: u32, firstChannel: u32, endChannel: u32 }

fn tileIn(slice: u32, corner: vec2u) -> Tile {
  let firstChannel = slice % params.itemSlices * params.sliceChannels;
  return Tile(corner, slice / params.itemSlices, firstChannel, min(firstChannel + params.sliceChannels, params.channels));
}

fn tileAt(index: u32) -> Tile {
  let row = index / params.tilesX;
  return tileIn(row / params.tilesY, vec2u(index % params.tilesX, row % params.tilesY) * TILE);
}

fn imageSize() -> vec2u {
  return vec2u(params.width, params.height);
}

fn planeSize() -> u32 {
  return params.width * params.height;
}

fn offsetOf(pixel: vec2u) -> u32 {
  return pixel.y * params.width + pixel.x;
}

fn pixelOf(tile: Tile, lane: u32, row: u32) -> vec2u {
  return tile.corner + vec2u(lane % COLUMNS, lane / COLUMNS * ROWS + row);
}

fn isInside(pixel: vec2u) -> bool {
  return all(pixel < imageSize());
}

// A thread past the edge repeats the edge's pixel, so that only its stores need a test.
fn nearestInside(pixel: vec2u) -> vec2u {
  return min(pixel, imageSize() - 1);
}

struct Landing { motion: vec2f, position: vec2f, isNumber: bool }

fn flowAt(item: u32, pixel: vec2u) -> vec2u {
  let at = 2 * item * planeSize() + offsetOf(pixel);
  return vec2u(flow[at], flow[at + planeSize()]);
}

// Multiplies a vector by `flowFactor`. An unknown vector, which may be NaN, stays as it is. So does any vector at a
// factor of 1, since a product may flush a subnormal to 0.
fn timesFactor(bits: vec2u) -> vec2u {
  let known = (bits & vec2u(0x7fffffff)) <= vec2u(bitcast<u32>(f32(UNKNOWN_BEYOND)));
  return select(bits, bitcast<vec2u>(params.flowFactor * bitcast<vec2f>(bits)), known & vec2(params.flowFactor != 1));
}

fn landingOf(pixel: vec2u, bits: vec2u) -> Landing {
  // Arithmetic on NaN and Inf is undefined, so the bits are capped at 2^32, which is past any edge.
  let magnitudes = bits & vec2u(0x7fffffff);
  let motion = bitcast<vec2f>((bits & vec2u(0x80000000)) | min(magnitudes, vec2u(0x4f800000)));
  return Landing(motion, vec2f(pixel) + motion, all(magnitudes <= vec2u(0x7f800000)));
}

// Says whether the pixel lands between the centres of the outermost pixels.
fn landsWithin(landing: Landing) -> bool {
  return all((landing.position >= vec2f()) & (landing.position <= vec2f(imageSize() - 1)));
}
