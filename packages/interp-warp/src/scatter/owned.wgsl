// One workgroup sums one owner, in workgroup memory, and stores it once. Its threads walk the owner's box of
// sources, a pixel each, and add that pixel's taps in fixed point, scaled to the largest term nearby.

// Whether any owner is left to the kernels after this one; then, for each task, whether its sums wrapped.
@group(0) @binding(4) var<storage, read_write> leftovers: array<atomic<u32>>;
@group(0) @binding(8) var<storage, read> declined: array<u32>; // by gather.wgsl, if that ran

// Taps that miss the owner fall into a rim round it, which spares each of them a test.
const PITCH = OWNER + 2;

var<workgroup> sums: array<array<atomic<i32>, PITCH * PITCH>, SLICE>;
var<workgroup> anyWrapped: atomic<u32>;

fn rimmed(taps: Taps, corner: u32) -> Taps {
  return min(max(taps + 1, Taps(corner)) - corner, Taps(PITCH - 1));
}

struct Source { pixel: vec2u, flowBits: vec2u, gradients: array<f32, SLICE> }

fn fetch(tile: Tile, pixel: vec2u) -> Source {
  var source = Source(pixel, flowAt(tile.item, nearestInside(pixel)), array<f32, SLICE>());
  for (var k = 0u; k < SLICE; k++) { source.gradients[k] = gradientAt(tile, k, nearestInside(pixel)); }
  return source;
}

// The pixel that comes `stride` later in the box, which is walked row by row.
fn after(pixel: vec2u, stride: vec2u, sources: Sources) -> vec2u {
  let next = pixel + stride;
  return select(next, vec2u(next.x - sources.size.x, next.y + 1), next.x >= sources.corner.x + sources.size.x);
}

// Negative if a sum has wrapped.
fn add(tile: Tile, source: Source, units: array<f32, SLICE>) -> i32 {
  let stencil = stencilOf(tile.item, source.pixel, source.flowBits);
  let ends = endsOf(stencil);
  if (stencil.gain == 0 || any((ends.zw < tile.corner) | (ends.xy >= tile.corner + OWNER))) { return 0; }
  let xs = rimmed(stencil.xs, tile.corner.x);
  let ys = rimmed(stencil.ys, tile.corner.y);
  var wraps = 0;
  for (var k = 0u; k < SLICE; k++) {
    for (var line = 0u; line < SIDE; line++) {
      let terms = termsOf(stencil, line, source.gradients[k] * units[k]);
      for (var tap = 0u; tap < SIDE; tap++) {
        wraps |= wrapSign(atomicAdd(&sums[k][ys[line] * PITCH + xs[tap]], terms[tap]), terms[tap]);
      }
    }
  }
  return wraps;
}

fn sumOwner(index: u32, lane: u32) {
  let task = taskAt(index);
  let tile = task.tile;
  let sources = sourcesOf(tile.item, tile.corner);
  if (isCrowded(sources)) {
    clearLongSums(task, lane);
    if (lane == 0) { atomicStore(&leftovers[0], 1); }
    return;
  }

  // Each source is fetched a turn ahead, so that memory works while the one before is added.
  let stride = vec2u(256 % sources.size.x, 256 / sources.size.x);
  var next = fetch(tile, sources.corner + vec2u(lane % sources.size.x, lane / sources.size.x));
  findPeaks(tile, sources, lane);
  var units = array<f32, SLICE>();
  for (var k = 0u; k < SLICE; k++) { units[k] = toUnit(atomicLoad(&peaks[k])); }
  var wraps = 0;
  for (var i = lane; i < sources.size.x * sources.size.y; i += 256) {
    let source = next;
    if (i + 256 < sources.size.x * sources.size.y) { next = fetch(tile, after(source.pixel, stride, sources)); }
    wraps |= add(tile, source, units);
  }
  if (wraps < 0) { atomicStore(&anyWrapped, 1); }
  workgroupBarrier();

  if (lane == 0) {
    let wrapped = atomicLoad(&anyWrapped);
    atomicStore(&leftovers[1 + index], wrapped);
    if (wrapped != 0) { atomicStore(&leftovers[0], 1); }
  }
  for (var k = 0u; k < SLICE; k++) {
    let peak = atomicLoad(&peaks[k]);
    for (var row = 0u; row < ROWS; row++) {
      let pixel = pixelOf(tile, lane, row);
      let cell = pixel - tile.corner + 1;
      store(tile, k, pixel, f32(atomicLoad(&sums[k][cell.y * PITCH + cell.x])), peak);
    }
  }
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (!GATHERED) {
    if (groupIndex(group) < taskCount()) { sumOwner(groupIndex(group), lane); }
    return;
  }
  // Few owners are declined, so a small grid looks for them.
  if (declined[0] == 0) { return; }
  for (var index = group.id.x; index < taskCount(); index += group.grid.x) {
    let tile = taskAt(index).tile;
    if (declined[1 + ownerAt(tile.item, tile.corner / OWNER)] == 0) {
      if (lane == 0) { atomicStore(&leftovers[1 + index], 0); }
      continue;
    }
    sumOwner(index, lane);
    workgroupBarrier();
    for (var cell = lane; cell < SLICE * PITCH * PITCH; cell += 256) { atomicStore(&sums[cell % SLICE][cell / SLICE], 0); }
    if (lane < SLICE) { atomicStore(&peaks[lane], 0); }
    if (lane == 0) { atomicStore(&anyWrapped, 0); }
    workgroupBarrier();
  }
}
