// Which pixels a thread owns, and the four taps that each of them points at.

struct Params {
  batch: u32, channels: u32, height: u32, width: u32,
  tilesX: u32, tilesY: u32, slices: u32, sliceChannels: u32,
}

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> flow: array<u32>; // [B, 2, H, W], as bits: it may hold NaN and Inf

const DAIN = 0u;
const ZEROS = 1u;
const BORDER = 2u;

struct Place { x: u32, y: u32, item: u32, firstChannel: u32, endChannel: u32 }

// A workgroup is a tile of 32 x (8 ROWS) pixels, since neighbours in both directions share cache lines.
fn placeOf(tile: u32, lane: u32) -> Place {
  let row = tile / params.tilesX;
  let slice = row / params.tilesY;
  let firstChannel = slice % params.slices * params.sliceChannels;
  return Place(
    tile % params.tilesX * 32 + lane % 32,
    (row % params.tilesY * 8 + lane / 32) * ROWS,
    slice / params.slices,
    firstChannel,
    min(firstChannel + params.sliceChannels, params.channels),
  );
}

fn isInside(place: Place) -> bool {
  return place.x < params.width && place.y < params.height && place.item < params.batch;
}

// The two taps along one axis. They are always in range; one that does not count has weight and slope 0.
struct Axis { taps: vec2u, weights: vec2f, slopes: vec2f }

fn axisAt(pixel: u32, motionBits: u32, length: u32) -> Axis {
  // Arithmetic on NaN and Inf is undefined, so the bits are capped at 2^32, which is past any edge.
  let magnitude = motionBits & 0x7fffffff;
  let motion = bitcast<f32>((motionBits & 0x80000000) | min(magnitude, 0x4f800000));
  let last = f32(length - 1);
  let unclamped = f32(pixel) + motion;
  let position = clamp(unclamped, select(0.0, -1.0, BOUNDARY == ZEROS), select(f32(length), last, BOUNDARY == BORDER));
  let cells = floor(position) + vec2f(0, 1);
  let inImage = clamp(cells, vec2f(0), vec2f(last));
  let fraction = position - cells.x;

  var counts = vec2(magnitude <= 0x7f800000);
  if (BOUNDARY != BORDER) { counts &= vec2(position == unclamped && position < f32(length)); }
  if (BOUNDARY == ZEROS) { counts &= cells == inImage; }
  let pinned = BOUNDARY == BORDER && !(unclamped > 0 && unclamped < last);
  return Axis(
    min(vec2u(inImage), vec2u(length - 1)),
    select(vec2f(), vec2f(1 - fraction, fraction), counts),
    select(vec2f(), vec2f(-1, 1), counts & vec2(!pinned)),
  );
}

// Taps are in the order top left, top right, bottom left, bottom right.
struct Footprint { taps: vec4u, weights: vec4f, across: Axis, down: Axis }

fn footprintAt(item: u32, x: u32, y: u32) -> Footprint {
  let pixels = params.height * params.width;
  let at = 2 * item * pixels + y * params.width + x;
  let across = axisAt(x, flow[at], params.width);
  let down = axisAt(y, flow[at + pixels], params.height);
  return Footprint(
    down.taps.xxyy * params.width + across.taps.xyxy,
    down.weights.xxyy * across.weights.xyxy,
    across,
    down,
  );
}
