// One workgroup sums one owner, in workgroup memory, and stores it once. Its threads walk the owner's box of
// sources, a pixel each, and add that pixel's taps in fixed point, scaled to the largest term nearby.

@group(0) @binding(4) var<storage, read_write> anyCrowded: atomic<u32>;

// Taps that miss the owner fall into a rim round it, which spares each of them a test.
const PITCH = OWNER + 2;

var<workgroup> sums: array<array<atomic<i32>, PITCH * PITCH>, SLICE>;
var<workgroup> peaks: array<atomic<u32>, SLICE>;
var<workgroup> anyWrapped: atomic<u32>;
var<workgroup> needsLongSums: bool;

fn findPeaks(tile: Tile, sources: Sources, lane: u32) {
  let first = sources.corner / SURVEYED;
  let tiles = (sources.corner + sources.size + SURVEYED - 1) / SURVEYED - first;
  for (var i = lane; i < tiles.x * tiles.y * SLICE; i += 256) {
    let source = first + vec2u(i / SLICE % tiles.x, i / SLICE / tiles.x);
    atomicMax(&peaks[i % SLICE], routes[tilePeakAt(tile.item, source, channelOf(tile, i % SLICE))]);
  }
  workgroupBarrier();
}

fn rimmed(taps: Taps, corner: u32) -> Taps {
  return min(max(taps + 1, Taps(corner)) - corner, Taps(PITCH - 1));
}

// Returns whether a sum has wrapped.
fn addShort(tile: Tile, sources: Sources, lane: u32) -> bool {
  var units = Gradients();
  for (var k = 0u; k < SLICE; k++) { units[k] = toUnit(atomicLoad(&peaks[k])); }

  var wraps = 0;
  let stride = vec2u(256 % sources.size.x, 256 / sources.size.x);
  var at = vec2u(lane % sources.size.x, lane / sources.size.x);
  for (var i = lane; i < sources.size.x * sources.size.y; i += 256) {
    let pixel = sources.corner + at;
    at += stride;
    if (at.x >= sources.size.x) { at = vec2u(at.x - sources.size.x, at.y + 1); }

    var gradients = Gradients();
    for (var k = 0u; k < SLICE; k++) { gradients[k] = gradientAt(tile, k, pixel); }
    let stencil = stencilAt(tile.item, pixel);
    let ends = endsOf(stencil);
    if (stencil.gain == 0 || any((ends.zw < tile.corner) | (ends.xy >= tile.corner + OWNER))) { continue; }

    let xs = rimmed(stencil.xs, tile.corner.x);
    let ys = rimmed(stencil.ys, tile.corner.y);
    for (var k = 0u; k < SLICE; k++) {
      for (var line = 0u; line < SIDE; line++) {
        let terms = termsOf(stencil, line, gradients[k] * units[k]);
        for (var tap = 0u; tap < SIDE; tap++) {
          wraps |= wrapSign(atomicAdd(&sums[k][ys[line] * PITCH + xs[tap]], terms[tap]), terms[tap]);
        }
      }
    }
  }
  return wraps < 0;
}

// The same terms again, into 64 bits. The sums are exact both ways, so the result cannot tell which ran.
fn addLongs(task: Task, sources: Sources, lane: u32) {
  let tile = task.tile;
  for (var i = lane; i < sources.size.x * sources.size.y; i += 256) {
    let pixel = sources.corner + vec2u(i % sources.size.x, i / sources.size.x);
    let stencil = stencilAt(tile.item, pixel);
    for (var k = 0u; tile.firstChannel + k < tile.endChannel && stencil.gain != 0; k++) {
      let gradient = gradientAt(tile, k, pixel) * toUnit(atomicLoad(&peaks[k]));
      for (var line = 0u; line < SIDE; line++) {
        let terms = termsOf(stencil, line, gradient);
        for (var tap = 0u; tap < SIDE; tap++) {
          let cell = vec2u(stencil.xs[tap], stencil.ys[line]);
          if (all(cell - tile.corner < vec2u(OWNER))) { addLong(longSumAt(task, k, cell), Long(terms[tap], 0)); }
        }
      }
    }
  }
}

fn clearLongSums(task: Task, lane: u32) {
  for (var row = 0u; row < ROWS; row++) {
    let pixel = pixelOf(task.tile, lane, row);
    for (var plane = 0u; plane < 2 * SLICE && isInside(pixel); plane++) {
      atomicStore(&longSums[longSumAt(task, 0, pixel) + plane * planeSize()], 0);
    }
  }
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) >= taskCount()) { return; }
  let task = taskAt(groupIndex(group));
  let sources = sourcesOf(task.tile.item, task.tile.corner);
  if (isCrowded(sources)) {
    clearLongSums(task, lane);
    if (lane == 0) { atomicStore(&anyCrowded, 1); }
    return;
  }

  findPeaks(task.tile, sources, lane);
  if (addShort(task.tile, sources, lane)) { atomicStore(&anyWrapped, 1); }
  workgroupBarrier();
  if (lane == 0) { needsLongSums = atomicLoad(&anyWrapped) != 0; }
  if (workgroupUniformLoad(&needsLongSums)) {
    clearLongSums(task, lane);
    storageBarrier();
    addLongs(task, sources, lane);
    storageBarrier();
    for (var k = 0u; task.tile.firstChannel + k < task.tile.endChannel; k++) {
      storeLongSums(task, lane, k, atomicLoad(&peaks[k]));
    }
    return;
  }

  for (var k = 0u; k < SLICE; k++) {
    let peak = atomicLoad(&peaks[k]);
    for (var row = 0u; row < ROWS; row++) {
      let pixel = pixelOf(task.tile, lane, row);
      let cell = pixel - task.tile.corner + 1;
      store(task.tile, k, pixel, Long(atomicLoad(&sums[k][cell.y * PITCH + cell.x]), 0), peak);
    }
  }
}
