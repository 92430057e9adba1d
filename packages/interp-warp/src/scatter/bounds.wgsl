// In the bounds pass, one workgroup takes a tile of sources. For each destination tile that they reach, it records where
// they are and how large their terms get. An operator calls these functions from the kernel for its other gradients,
// which reads the same data. Every thread calls `noteDisplacement`, then `noteExponent` and `publishExponents` for each
// run of RUN_CHANNELS channels, and last `publishBoxes`.

var<storage, read_write> bounds: array<atomic<u32>>;
var<storage, read_write> status: array<u32>; // see tasks.wgsl
var<storage, read> gradOut: array<Stored>; // [B, C, H, W]

const BIAS = 1u << 30;
// Sources that spread over more destination tiles than this along an axis are published one by one.
const MAX_SPREAD = 8u;

// Exponents are reduced in workgroup memory, by bin. Along an axis, bin 2t has the sources whose taps all fall on
// destination tile t, and bin 2t + 1 those that straddle t and t + 1. So a source has just one bin, and never sets the
// scale of a tile that it misses. Bins wrap round, so that a thread finds its own before the spread is known.
const BINS = 2 * MAX_SPREAD - 1;

// These say how far any tap lies to the left of, above, to the right of and below its source, plus BIAS.
var<workgroup> displacement: array<atomic<u32>, 4>;
var<workgroup> exponents: array<atomic<u32>, RUN_CHANNELS * BINS * BINS>;

fn noteDisplacement(tile: Tile, lane: u32, stencils: array<Stencil, ROWS>) {
  var mine = vec4u();
  for (var row = 0u; row < ROWS; row++) {
    let pixel = nearestInside(pixelOf(tile, lane, row));
    let ends = endsOf(stencils[row]);
    if (stencils[row].gain != 0) { mine = max(mine, BIAS + vec4u(pixel - ends.xy, ends.zw - pixel)); }
  }
  // Loading first spares nearly all threads an atomic on which they would collide.
  for (var k = 0u; k < 4; k++) {
    if (mine[k] > atomicLoad(&displacement[k])) { atomicMax(&displacement[k], mine[k]); }
  }
}

fn binAt(position: vec2u) -> u32 {
  return position.y % BINS * BINS + position.x % BINS;
}

fn binOf(stencil: Stencil) -> u32 {
  let tiles = endsOf(stencil) / DESTINATION;
  return binAt(tiles.xy + tiles.zw);
}

fn slotAt(bin: u32, channel: u32) -> u32 {
  return channel % RUN_CHANNELS * BINS * BINS + bin;
}

// Exponents are noted on top of this, so that each run outbids the one before and no slot needs clearing.
fn baseOf(channel: u32) -> u32 {
  return (channel / RUN_CHANNELS) << 8;
}

fn exponentOf(gradient: f32, gain: f32) -> u32 {
  return select(0, (bitcast<u32>(gradient * gain) >> 23) & 255, gain != 0);
}

fn noteExponent(bin: u32, channel: u32, exponent: u32) {
  let slot = slotAt(bin, channel);
  let value = baseOf(channel) + exponent;
  if (value > atomicLoad(&exponents[slot])) { atomicMax(&exponents[slot], value); }
}

// The taps lie up to `back` before and `ahead` after their sources, on `count` destination tiles from `first` on.
struct Spread { back: vec2i, ahead: vec2i, first: vec2u, count: vec2u }

fn spreadOf(tile: Tile) -> Spread {
  let back = vec2u(atomicLoad(&displacement[0]), atomicLoad(&displacement[1]));
  let ahead = vec2u(atomicLoad(&displacement[2]), atomicLoad(&displacement[3]));
  let first = (max(tile.corner + BIAS, back) - back) / DESTINATION;
  let last = nearestInside(nearestInside(tile.corner + TILE - 1) + ahead - BIAS) / DESTINATION;
  return Spread(vec2i(back - BIAS), vec2i(ahead - BIAS), first, select(vec2u(), last + 1 - first, back.x != 0));
}

fn isCompact(spread: Spread) -> bool {
  return all(spread.count <= vec2u(MAX_SPREAD));
}

// One thread takes one channel of one destination tile, and finds its exponent in the 3 x 3 bins that touch the tile.
fn publishExponents(tile: Tile, lane: u32, firstChannel: u32) {
  workgroupBarrier();
  let spread = spreadOf(tile);
  let channel = firstChannel + lane % RUN_CHANNELS;
  let end = select(0, spread.count.y * MAX_SPREAD, isCompact(spread) && channel < params.channels);
  for (var i = lane / RUN_CHANNELS; i < end; i += THREADS / RUN_CHANNELS) {
    let offset = vec2u(i % MAX_SPREAD, i / MAX_SPREAD);
    if (offset.x >= spread.count.x) { continue; }
    var largest = baseOf(channel);
    for (var k = 0u; k < 9; k++) {
      let bin = clamp(2 * offset + vec2u(k % 3, k / 3), vec2u(1), 2 * spread.count - 1) - 1;
      largest = max(largest, atomicLoad(&exponents[slotAt(binAt(2 * spread.first + bin), channel)]));
    }
    atomicMax(&bounds[exponentAt(destinationAt(tile.item, spread.first + offset), channel)], largest - baseOf(channel));
  }
  if (firstChannel + RUN_CHANNELS < params.channels) { workgroupBarrier(); }
}

fn growBox(destination: u32, first: vec2u, last: vec2u) {
  let box = vec4u(~first, last + 1);
  for (var k = 0u; k < BOX_WORDS; k++) { atomicMax(&bounds[boxAt(destination) + k], box[k]); }
}

fn publishSource(item: u32, pixel: vec2u) {
  let stencil = stencilAt(item, pixel);
  if (stencil.gain == 0) { return; }
  let tiles = endsOf(stencil) / DESTINATION;
  for (var y = tiles.y; y <= tiles.w; y++) {
    for (var x = tiles.x; x <= tiles.z; x++) {
      let destination = destinationAt(item, vec2u(x, y));
      growBox(destination, pixel, pixel);
      for (var channel = 0u; channel < params.channels; channel++) {
        let gradient = f32(gradOut[(item * params.channels + channel) * planeSize() + offsetOf(pixel)]);
        atomicMax(&bounds[exponentAt(destination, channel)], exponentOf(gradient, stencil.gain));
      }
    }
  }
}

// One thread grows the box of one destination tile. Sources that are not compact publish their exponents here too.
fn publishBoxes(tile: Tile, lane: u32) {
  if (all(vec4u(tile.corner, tile.item, lane) == vec4u())) { status[0] = 0; }
  let spread = spreadOf(tile);
  let offset = vec2u(lane % MAX_SPREAD, lane / MAX_SPREAD);
  if (!isCompact(spread)) {
    for (var row = 0u; row < ROWS; row++) { publishSource(tile.item, nearestInside(pixelOf(tile, lane, row))); }
  } else if (all(offset < spread.count)) {
    let corner = vec2i((spread.first + offset) * DESTINATION);
    let first = max(vec2i(tile.corner), corner - spread.ahead);
    let last = min(vec2i(nearestInside(tile.corner + TILE - 1)), corner + i32(DESTINATION - 1) + spread.back);
    growBox(destinationAt(tile.item, spread.first + offset), vec2u(first), vec2u(last));
  }
}
