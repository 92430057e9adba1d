// One workgroup lists, for each pixel in a strip of a destination tile, the taps that land on it. One thread then sums
// one pixel's list in every channel, as floats in the order of the sources. With many channels that pays for the lists.
// A tile with a longer list than fits is skipped, and left to tile-sum.wgsl.

var<storage, read_write> skipped: array<atomic<u32>>; // whether any tile is, then each tile

const MAX_LIST = 12u;
// A thread loads this many entries, in this many channels, together.
const ENTRY_BATCH = 6u;
const CHANNEL_BATCH = 4u;
const NONE = 0xffffffffu;

var<workgroup> lengths: array<atomic<u32>, THREADS>;
var<workgroup> lists: array<array<u32, THREADS>, MAX_LIST>; // (position among the sources) * 16 + tap

fn fillLists(item: u32, corner: vec2u, sources: Box, lane: u32) {
  for (var i = lane; i < areaOf(sources); i += THREADS) {
    let stencil = stencilAt(item, pixelIn(sources, i));
    for (var line = 0u; line < SIDE; line++) {
      for (var tap = 0u; tap < SIDE; tap++) {
        let cell = vec2u(stencil.xs[tap], stencil.ys[line]) - corner;
        if (stencil.weights[line][tap] == 0 || any(cell >= vec2u(DESTINATION, DESTINATION / STRIPS))) { continue; }
        let slot = atomicAdd(&lengths[cell.y * DESTINATION + cell.x], 1);
        if (slot < MAX_LIST) { lists[slot][cell.y * DESTINATION + cell.x] = 16 * i + SIDE * line + tap; }
      }
    }
  }
}

// Entries arrive in any order, and are taken in ascending order.
fn entryFrom(least: u32, length: u32, lane: u32) -> u32 {
  var next = NONE;
  for (var slot = 0u; slot < length; slot++) {
    if (lists[slot][lane] >= least) { next = min(next, lists[slot][lane]); }
  }
  return next;
}

fn weightOf(stencil: Stencil, entry: u32) -> f32 {
  var line = stencil.weights[0];
  for (var other = 1u; other < SIDE; other++) { line = select(line, stencil.weights[other], entry % 16 / SIDE == other); }
  return line[entry % SIDE];
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let destination = groupIndex(group) / STRIPS;
  let item = destination / (params.tilesX * params.tilesY);
  if (item >= params.batch) { return; }
  let tileCorner = vec2u(destination % params.tilesX, destination / params.tilesX % params.tilesY) * DESTINATION;
  let corner = tileCorner + vec2u(0, groupIndex(group) % STRIPS * DESTINATION / STRIPS);
  let sources = sourcesOf(destination);
  if (!hasHighFanIn(sources)) { fillLists(item, corner, sources, lane); }
  workgroupBarrier();

  let length = atomicLoad(&lengths[lane]);
  let pixel = corner + vec2u(lane % DESTINATION, lane / DESTINATION);
  if (length > MAX_LIST || hasHighFanIn(sources)) {
    atomicStore(&skipped[0], 1);
    atomicStore(&skipped[1 + destination], 1);
    return;
  }
  if (!isInside(pixel)) { return; }

  var offsets = array<u32, MAX_LIST>();
  var weights = array<f32, MAX_LIST>();
  var entry = NONE;
  for (var slot = 0u; slot < MAX_LIST; slot++) {
    if (slot >= length) { continue; }
    entry = entryFrom(entry + 1, length, lane);
    let source = pixelIn(sources, entry / 16);
    offsets[slot] = offsetOf(source);
    weights[slot] = weightOf(stencilAt(item, source), entry);
  }

  for (var first = 0u; first < params.channels; first += CHANNEL_BATCH) {
    let planes = (item * params.channels + min(first + vec4u(0, 1, 2, 3), vec4u(params.channels - 1))) * planeSize();
    var sums = vec4f();
    for (var start = 0u; start < MAX_LIST; start += ENTRY_BATCH) {
      if (start >= length) { continue; }
      for (var k = 0u; k < ENTRY_BATCH; k++) {
        let at = planes + offsets[start + k];
        var gradients = vec4f();
        if (start + k < length) { gradients = vec4f(vec4(gradOut[at.x], gradOut[at.y], gradOut[at.z], gradOut[at.w])); }
        sums += weights[start + k] * gradients;
      }
    }
    for (var k = 0u; k < CHANNEL_BATCH; k++) { gradImage[planes[k] + offsetOf(pixel)] = Stored(sums[k]); }
  }
}
