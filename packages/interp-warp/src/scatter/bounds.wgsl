// In the bounds pass, one workgroup takes a tile of sources. For each destination tile that they reach, it records where
// they are and how large their terms get. An operator calls these functions from the kernel for its other gradients,
// which reads the same data.
//
// Exponents are reduced in workgroup memory, by bin. Along an axis, bin 2t has the sources whose taps all fall on
// destination tile t, and bin 2t + 1 those that straddle t and t + 1. So a source has just one bin, and never sets the
// scale of a tile that it misses. bins-fixed.wgsl and bins-fitted.wgsl are two layouts of the bins, with the same
// functions. Every thread calls `startBounds`, then `noteExponent` and `publishExponents` for each run of
// `bins.channels` channels, and last `finishBounds`.

var<storage, read_write> bounds: array<atomic<u32>>;
var<storage, read_write> status: array<u32>; // see tasks.wgsl
var<storage, read> gradOut: array<Stored>; // [B, C, H, W]

const BIAS = 1u << 30;

// These say how far any tap lies to the left of, above, to the right of and below its source, plus BIAS.
var<workgroup> displacement: array<atomic<u32>, 4>;
var<workgroup> exponents: array<atomic<u32>, SLOTS>;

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

fn exponentOf(gradient: f32, gain: f32) -> u32 {
  return select(0, (bitcast<u32>(gradient * gain) >> 23) & 255, gain != 0);
}

fn binOf(stencil: Stencil) -> vec2u {
  let tiles = endsOf(stencil) / DESTINATION;
  return tiles.xy + tiles.zw;
}

fn raiseSlot(slot: u32, exponent: u32) {
  if (exponent > atomicLoad(&exponents[slot])) { atomicMax(&exponents[slot], exponent); }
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
fn publishBoxes(tile: Tile, lane: u32, spread: Spread) {
  if (all(vec4u(tile.corner, tile.item, lane) == vec4u())) { status[0] = 0; }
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
