// In the bounds pass, one workgroup takes a tile of sources. For each destination tile that they reach, it records where
// they are and how large their terms get. An operator calls these functions from the kernel for its other gradients,
// which reads the same data. Every thread of the workgroup must call `publishBoxes` and `publishExponents`.

var<storage, read_write> bounds: array<atomic<u32>>;
var<storage, read_write> status: array<u32>; // see tasks.wgsl
var<storage, read> gradOut: array<Stored>; // [B, C, H, W]

const BIAS = 1u << 30;
const MAX_DESTINATIONS = 64u;
const EXPONENT_SLOTS = 512u;

// Exponents are reduced in workgroup memory, by bin and channel. Along an axis, bin 2t has the sources whose taps all
// fall on destination tile t, and bin 2t + 1 those that straddle t and t + 1. So a source has just one bin, and never
// sets the scale of a tile that it misses. `channels` is the number of channels that the slots hold at a time.
struct Bins { first: vec2u, size: vec2u, channels: u32 }

// These say how far any tap lies to the left of, above, to the right of and below its source, plus BIAS.
var<workgroup> displacement: array<atomic<u32>, 4>;
var<workgroup> sharedBins: Bins;
var<workgroup> exponents: array<atomic<u32>, EXPONENT_SLOTS>;

fn growBox(destination: u32, first: vec2u, last: vec2u) {
  let box = vec4u(~first, last + 1);
  for (var k = 0u; k < BOX_WORDS; k++) { atomicMax(&bounds[boxAt(destination) + k], box[k]); }
}

fn exponentOf(gradient: f32, gain: f32) -> u32 {
  return select(0, (bitcast<u32>(gradient * gain) >> 23) & 255, gain != 0);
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

// Returns the bins that the tile reaches, or none if it leaves nothing for `publishExponents` to do.
fn publishTile(tile: Tile, lane: u32, biased: vec4u) -> Bins {
  let none = Bins(vec2u(), vec2u(), min(params.channels, EXPONENT_SLOTS));
  if (biased.x == 0) { return none; }
  let back = vec2i(biased.xy - BIAS);
  let ahead = vec2i(biased.zw - BIAS);
  let first = vec2i(tile.corner);
  let last = vec2i(nearestInside(tile.corner + TILE - 1));
  let firstReached = vec2u(max(first - back, vec2i())) / DESTINATION;
  let reached = nearestInside(vec2u(last + ahead)) / DESTINATION + 1 - firstReached;

  // Sources that land far apart are published one by one, which keeps the cost linear.
  if (reached.x * reached.y > MAX_DESTINATIONS) {
    for (var row = 0u; row < ROWS; row++) { publishSource(tile.item, nearestInside(pixelOf(tile, lane, row))); }
    return none;
  }
  if (lane < reached.x * reached.y) {
    let position = firstReached + vec2u(lane % reached.x, lane / reached.x);
    let corner = vec2i(position * DESTINATION);
    let end = corner + i32(DESTINATION - 1);
    growBox(destinationAt(tile.item, position), vec2u(max(first, corner - ahead)), vec2u(min(last, end + back)));
  }
  let size = 2 * reached - 1;
  return Bins(2 * firstReached, size, min(params.channels, EXPONENT_SLOTS / (size.x * size.y)));
}

fn publishBoxes(tile: Tile, lane: u32, stencils: array<Stencil, ROWS>) -> Bins {
  if (!WANT_IMAGE) { return Bins(vec2u(), vec2u(), params.channels); }
  var mine = vec4u();
  for (var row = 0u; row < ROWS; row++) {
    let pixel = nearestInside(pixelOf(tile, lane, row));
    let ends = endsOf(stencils[row]);
    if (stencils[row].gain != 0) { mine = max(mine, BIAS + vec4u(pixel - ends.xy, ends.zw - pixel)); }
  }
  for (var k = 0u; k < 4; k++) {
    if (mine[k] > atomicLoad(&displacement[k])) { atomicMax(&displacement[k], mine[k]); }
  }
  if (all(vec4u(tile.corner, tile.item, lane) == vec4u())) { status[0] = 0; }
  workgroupBarrier();

  let backs = vec2u(atomicLoad(&displacement[0]), atomicLoad(&displacement[1]));
  let aheads = vec2u(atomicLoad(&displacement[2]), atomicLoad(&displacement[3]));
  let bins = publishTile(tile, lane, vec4u(backs, aheads));
  if (lane == 0) { sharedBins = bins; }
  return workgroupUniformLoad(&sharedBins);
}

// Returns the first slot of a source's bin. A source without one gets slot 0, where it changes nothing that is published.
fn slotOf(bins: Bins, stencil: Stencil) -> u32 {
  let tiles = endsOf(stencil) / DESTINATION;
  let bin = tiles.xy + tiles.zw - bins.first;
  return select(0, (bin.y * bins.size.x + bin.x) * bins.channels, all(bin < bins.size));
}

// Loading first spares nearly all threads an atomic on which they would collide.
fn noteExponent(slot: u32, exponent: u32) {
  if (exponent > atomicLoad(&exponents[slot])) { atomicMax(&exponents[slot], exponent); }
}

// Ends a run of `bins.channels` channels, and clears the slots for the next.
fn publishExponents(tile: Tile, lane: u32, bins: Bins, firstChannel: u32) {
  workgroupBarrier();
  for (var slot = lane; slot < bins.size.x * bins.size.y * bins.channels; slot += THREADS) {
    let exponent = atomicExchange(&exponents[slot], 0);
    if (exponent == 0) { continue; }
    let index = slot / bins.channels;
    let bin = bins.first + vec2u(index % bins.size.x, index / bins.size.x);
    let channel = firstChannel + slot % bins.channels;
    for (var y = bin.y / 2; y <= (bin.y + 1) / 2; y++) {
      for (var x = bin.x / 2; x <= (bin.x + 1) / 2; x++) {
        atomicMax(&bounds[exponentAt(destinationAt(tile.item, vec2u(x, y)), channel)], exponent);
      }
    }
  }
  if (firstChannel + bins.channels < params.channels) { workgroupBarrier(); }
}
