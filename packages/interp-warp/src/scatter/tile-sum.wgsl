// One workgroup sums one task in workgroup memory, and stores it once. Its threads walk the tile's box of sources, a
// pixel each, and add that pixel's taps in 32-bit fixed point.

var<storage, read_write> status: array<atomic<u32>>;
var<storage, read> skipped: array<u32>; // see gather.wgsl

var<workgroup> sums: array<array<atomic<i32>, PITCH * PITCH>, SLICE>;
var<workgroup> outcome: atomic<u32>; // DONE or WRAPPED

fn padded(taps: Taps, corner: u32) -> Taps {
  return min(max(taps + 1, Taps(corner)) - corner, Taps(PITCH - 1));
}

struct Source { pixel: vec2u, flowBits: vec2u, gradients: array<f32, SLICE> }

fn fetch(tile: Tile, pixel: vec2u) -> Source {
  let flowBits = flowAt(tile.item, nearestInside(pixel));
  // FXC cannot store by a variable index to an array that is inside a struct.
  var gradients = array<f32, SLICE>();
  for (var k = 0u; k < SLICE; k++) { gradients[k] = gradientAt(tile, k, nearestInside(pixel)); }
  return Source(pixel, flowBits, gradients);
}

// Returns the pixel that comes `stride` later in the box, which is walked row by row.
fn after(pixel: vec2u, stride: vec2u, sources: Box) -> vec2u {
  let next = pixel + stride;
  return select(next, vec2u(next.x - sources.size.x, next.y + 1), next.x >= sources.corner.x + sources.size.x);
}

// The result is negative if a sum has wrapped.
fn add(tile: Tile, source: Source, scales: array<f32, SLICE>) -> i32 {
  let stencil = stencilOf(tile.item, source.pixel, source.flowBits);
  let ends = endsOf(stencil);
  if (stencil.gain == 0 || any((ends.zw < tile.corner) | (ends.xy >= tile.corner + DESTINATION))) { return 0; }
  let xs = padded(stencil.xs, tile.corner.x);
  let ys = padded(stencil.ys, tile.corner.y);
  var wraps = 0;
  for (var k = 0u; k < SLICE; k++) {
    for (var line = 0u; line < SIDE; line++) {
      let terms = termsOf(stencil, line, source.gradients[k], Line(scales[k]));
      for (var tap = 0u; tap < SIDE; tap++) {
        wraps |= wrapSign(atomicAdd(&sums[k][ys[line] * PITCH + xs[tap]], terms[tap]), terms[tap]);
      }
    }
  }
  return wraps;
}

fn setStatus(task: Task, value: u32) {
  atomicStore(&status[statusAt(task.slice, task.tile.corner)], value);
  if (value != DONE) { atomicStore(&status[0], 1); }
}

fn sumTask(task: Task, lane: u32) {
  let tile = task.tile;
  let sources = sourcesOf(task.destination);
  var scales = array<f32, SLICE>();
  for (var k = 0u; k < SLICE; k++) { scales[k] = scaleOf(tile, k, task.destination); }
  if (hasHighFanIn(sources)) {
    // Each chunk of the overflow pass clears the sums of the next, so only the first is cleared here.
    if (task.slice < params.chunkSlices) { clearWideSums(task, lane); }
    if (lane == 0) { setStatus(task, HIGH_FAN_IN); }
    return;
  }

  // Each source is fetched an iteration ahead, so that memory works while the one before is added.
  let stride = vec2u(THREADS % sources.size.x, THREADS / sources.size.x);
  var next = fetch(tile, pixelIn(sources, lane));
  var wraps = 0;
  for (var i = lane; i < areaOf(sources); i += THREADS) {
    let source = next;
    if (i + THREADS < areaOf(sources)) { next = fetch(tile, after(source.pixel, stride, sources)); }
    wraps |= add(tile, source, scales);
  }
  if (wraps < 0) { atomicStore(&outcome, WRAPPED); }
  workgroupBarrier();

  if (lane == 0) { setStatus(task, atomicLoad(&outcome)); }
  for (var k = 0u; k < SLICE; k++) {
    for (var row = 0u; row < ROWS; row++) {
      let pixel = pixelOf(tile, lane, row);
      let cell = pixel - tile.corner + 1;
      store(task, k, pixel, f32(atomicLoad(&sums[k][cell.y * PITCH + cell.x])));
    }
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (!GATHERED) {
    if (groupIndex(group) < taskCount()) { sumTask(taskAt(groupIndex(group)), lane); }
    return;
  }
  // The gather skips few tiles, so a small grid looks for them.
  if (skipped[0] == 0) { return; }
  for (var index = group.id.x; index < taskCount(); index += group.grid.x) {
    let task = taskAt(index);
    if (skipped[1 + task.destination] == 0) {
      if (lane == 0) { setStatus(task, DONE); }
      continue;
    }
    sumTask(task, lane);
    workgroupBarrier();
    for (var cell = lane; cell < SLICE * PITCH * PITCH; cell += THREADS) {
      atomicStore(&sums[cell % SLICE][cell / SLICE], 0);
    }
    if (lane == 0) { atomicStore(&outcome, DONE); }
    workgroupBarrier();
  }
}
