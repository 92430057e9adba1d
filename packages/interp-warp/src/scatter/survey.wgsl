// The first step of a scatter, which rides on the kernel that finds the other gradients and so reads the same
// data anyway. Each workgroup tells the owners near its landing place where to find it, and notes its peaks.

@group(0) @binding(3) var<storage, read_write> routes: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> leftovers: array<u32>; // see owned.wgsl

const BIAS = 1u << 30;
const MOST_OWNERS = 64;

// How far any tap lies to the left of, above, to the right of and below its pixel, plus BIAS.
var<workgroup> reach: array<atomic<u32>, 4>;
var<workgroup> peaks: array<atomic<u32>, PEAK_SLOTS>;

fn addSources(item: u32, owner: vec2u, first: vec2u, last: vec2u) {
  let bounds = vec4u(~first, last + 1);
  for (var k = 0u; k < 4; k++) { atomicMax(&routes[sourcesAt(item, owner) + k], bounds[k]); }
}

// Looking first spares nearly all threads an atomic on which they would collide.
fn notePeak(channel: u32, gradient: f32, stencil: Stencil) {
  let exponent = select(0, (bitcast<u32>(gradient * stencil.gain) >> 23) & 255, stencil.gain != 0);
  if (exponent > atomicLoad(&peaks[channel % PEAK_SLOTS])) { atomicMax(&peaks[channel % PEAK_SLOTS], exponent); }
}

fn noteReach(pixel: vec2u, stencil: Stencil) {
  let ends = endsOf(stencil);
  let mine = select(vec4u(), BIAS + vec4u(pixel - ends.xy, ends.zw - pixel), stencil.gain != 0);
  for (var k = 0u; k < 4; k++) {
    if (mine[k] > atomicLoad(&reach[k])) { atomicMax(&reach[k], mine[k]); }
  }
}

fn publishReach(tile: Tile, lane: u32, pixel: vec2u, stencil: Stencil) {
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
  let ends = endsOf(stencil) / OWNER;
  for (var y = ends.y; y <= ends.w && stencil.gain != 0; y++) {
    for (var x = ends.x; x <= ends.z; x++) { addSources(tile.item, vec2u(x, y), pixel, pixel); }
  }
}

// Ends a run of PEAK_SLOTS channels. Every thread of the workgroup must call it.
fn publish(tile: Tile, lane: u32, firstChannel: u32, stencil: Stencil) {
  let pixel = nearestInside(pixelOf(tile, lane, 0));
  if (firstChannel == 0) { noteReach(pixel, stencil); }
  workgroupBarrier();
  if (lane < PEAK_SLOTS && firstChannel + lane < params.channels) {
    let exponent = atomicExchange(&peaks[lane], 0);
    atomicStore(&routes[tilePeakAt(tile.item, tile.corner / SURVEYED, firstChannel + lane)], exponent);
    atomicMax(&routes[planePeakAt(tile.item, firstChannel + lane)], exponent);
  }
  if (firstChannel == 0) { publishReach(tile, lane, pixel, stencil); }
  if (all(vec4u(tile.corner, tile.item, lane) == vec4u())) { leftovers[0] = 0; }
  if (firstChannel + PEAK_SLOTS < params.channels) { workgroupBarrier(); }
}
