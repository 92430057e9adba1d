// `publishReach`, `notePeak` and `publishPeaks`: the first step of a scatter, in which a workgroup tells the owners
// near its landing place where to find it. It rides on the kernel for the other gradients, which reads the same data.

@group(0) @binding(3) var<storage, read_write> routes: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> leftovers: array<u32>; // see owned.wgsl

const BIAS = 1u << 30;
const MOST_OWNERS = 64;

const PEAK_SLOTS = 256u;

// How far any tap lies to the left of, above, to the right of and below its pixel, plus BIAS.
var<workgroup> reach: array<atomic<u32>, 4>;
var<workgroup> peaks: array<atomic<u32>, PEAK_SLOTS>;

fn addSources(item: u32, owner: vec2u, first: vec2u, last: vec2u) {
  let bounds = vec4u(~first, last + 1);
  for (var k = 0u; k < 4; k++) { atomicMax(&routes[sourcesAt(item, owner) + k], bounds[k]); }
}

fn exponentOf(gradient: f32, gain: f32) -> u32 {
  return select(0, (bitcast<u32>(gradient * gain) >> 23) & 255, gain != 0);
}

// Looking first spares nearly all threads an atomic on which they would collide.
fn notePeak(channel: u32, exponent: u32) {
  if (exponent > atomicLoad(&peaks[channel % PEAK_SLOTS])) { atomicMax(&peaks[channel % PEAK_SLOTS], exponent); }
}

// Every thread of the workgroup must call it.
fn publishReach(tile: Tile, lane: u32, stencils: array<Stencil, ROWS>) {
  var mine = vec4u();
  for (var row = 0u; row < ROWS; row++) {
    let pixel = nearestInside(pixelOf(tile, lane, row));
    let ends = endsOf(stencils[row]);
    if (stencils[row].gain != 0) { mine = max(mine, BIAS + vec4u(pixel - ends.xy, ends.zw - pixel)); }
  }
  for (var k = 0u; k < 4; k++) {
    if (mine[k] > atomicLoad(&reach[k])) { atomicMax(&reach[k], mine[k]); }
  }
  if (all(vec4u(tile.corner, tile.item, lane) == vec4u())) { leftovers[0] = 0; }
  workgroupBarrier();

  let biased = vec4u(atomicLoad(&reach[0]), atomicLoad(&reach[1]), atomicLoad(&reach[2]), atomicLoad(&reach[3]));
  if (biased.x == 0) { return; }
  let back = vec2i(biased.xy - BIAS);
  let ahead = vec2i(biased.zw - BIAS);
  let first = vec2i(tile.corner);
  let last = vec2i(nearestInside(tile.corner + TILE - 1));
  let firstOwner = vec2u(max(first - back, vec2i())) / OWNER;
  let owners = nearestInside(vec2u(last + ahead)) / OWNER + 1 - firstOwner;
  if (owners.x * owners.y <= MOST_OWNERS) {
    if (lane >= owners.x * owners.y) { return; }
    let owner = firstOwner + vec2u(lane % owners.x, lane / owners.x);
    let corner = vec2i(owner * OWNER);
    addSources(tile.item, owner, vec2u(max(first, corner - ahead)), vec2u(min(last, corner + i32(OWNER - 1) + back)));
    return;
  }

  // Pixels that fly apart report one by one, which keeps the cost linear.
  for (var row = 0u; row < ROWS; row++) {
    let pixel = nearestInside(pixelOf(tile, lane, row));
    let ends = endsOf(stencils[row]) / OWNER;
    if (stencils[row].gain == 0) { continue; }
    addSources(tile.item, ends.xy, pixel, pixel);
    if (ends.z != ends.x) { addSources(tile.item, ends.zy, pixel, pixel); }
    if (ends.w != ends.y) { addSources(tile.item, ends.xw, pixel, pixel); }
    if (all(ends.zw != ends.xy)) { addSources(tile.item, ends.zw, pixel, pixel); }
  }
}

// Ends a run of PEAK_SLOTS channels. Every thread of the workgroup must call it.
fn publishPeaks(tile: Tile, lane: u32, firstChannel: u32) {
  workgroupBarrier();
  if (lane < PEAK_SLOTS && firstChannel + lane < params.channels) {
    let exponent = atomicExchange(&peaks[lane], 0);
    atomicStore(&routes[tilePeakAt(tile.item, tile.corner / SURVEYED, firstChannel + lane)], exponent);
    atomicMax(&routes[planePeakAt(tile.item, firstChannel + lane)], exponent);
  }
  if (firstChannel + PEAK_SLOTS < params.channels) { workgroupBarrier(); }
}
