// One workgroup takes a tile of sources, ROWS pixels to a thread, and adds the taps that land on destination tiles with
// a high fan-in. Working from the sources spreads such a tile over the GPU. Where the flow converges, most taps fall
// into a small window of workgroup memory, which is added to the wide sums once; the others are added directly.

// The window has a cell for each thread.
const WINDOW = 16u;

// A term is split into its low 16 bits and the rest, so that neither sum can wrap within a tile.
var<workgroup> window: array<array<array<atomic<i32>, WINDOW * WINDOW>, 2>, SLICE>;

// Returns the scale of the destination tile that has this cell, or 0 if that tile takes no taps from this pass.
fn scaleAt(task: Task, k: u32, cell: vec2u, isWanted: bool) -> f32 {
  return select(0, scaleOf(task.tile, k, destinationAt(task.tile.item, cell / DESTINATION)), isWanted);
}

fn scatterSource(task: Task, pixel: vec2u, windowCorner: vec2u) {
  let tile = task.tile;
  let stencil = stencilAt(tile.item, pixel);
  let ends = endsOf(stencil);
  // The taps may straddle four tiles: top left, top right, bottom left and bottom right.
  let wanted = vec4u(HIGH_FAN_IN) == vec4u(
    status[statusAt(task.slice, ends.xy)], status[statusAt(task.slice, ends.zy)],
    status[statusAt(task.slice, ends.xw)], status[statusAt(task.slice, ends.zw)],
  );
  if (stencil.gain == 0 || !any(wanted)) { return; }
  let isLeft = stencil.xs / DESTINATION == Taps(ends.x / DESTINATION);
  let inWindow = all(ends - windowCorner.xyxy < vec4u(WINDOW));

  for (var k = 0u; tile.firstChannel + k < tile.endChannel; k++) {
    // A gradient that is not finite may leave garbage on an unwanted tile, whose sums are cleared before any use.
    let gradient = gradientAt(tile, k, pixel);
    let top = select(Line(scaleAt(task, k, ends.zy, wanted.y)), Line(scaleAt(task, k, ends.xy, wanted.x)), isLeft);
    let bottom = select(Line(scaleAt(task, k, ends.zw, wanted.w)), Line(scaleAt(task, k, ends.xw, wanted.z)), isLeft);
    for (var line = 0u; line < SIDE; line++) {
      let isTop = stencil.ys[line] / DESTINATION == ends.y / DESTINATION;
      let terms = termsOf(stencil, line, gradient, select(bottom, top, isTop));
      for (var tap = 0u; tap < SIDE; tap++) {
        let cell = vec2u(stencil.xs[tap], stencil.ys[line]);
        if (inWindow) {
          let slot = dot(cell - windowCorner, vec2u(1, WINDOW));
          atomicAdd(&window[k][0][slot], terms[tap] & 0xffff);
          atomicAdd(&window[k][1][slot], terms[tap] >> 16);
        } else {
          addWide(wideSumAt(task, k, cell), Wide(terms[tap], 0));
        }
      }
    }
  }
}

// Returns low + high * 2^16.
fn joined(low: i32, high: i32) -> Wide {
  let shifted = bitcast<i32>(bitcast<u32>(high) << 16);
  return Wide(wrappingAdd(shifted, low), ((high - (shifted >> 16)) >> 16) + carryOf(shifted, low));
}

fn scatterSources(task: Task, lane: u32) {
  let middle = stencilAt(task.tile.item, nearestInside(task.tile.corner + DESTINATION / 2));
  let windowCorner = max(endsOf(middle).zw, vec2u(WINDOW / 2)) - WINDOW / 2;
  for (var row = 0u; row < ROWS; row++) {
    let pixel = pixelOf(task.tile, lane, row);
    if (isInside(pixel)) { scatterSource(task, pixel, windowCorner); }
  }
  workgroupBarrier();
  for (var k = 0u; k < SLICE; k++) {
    let sum = joined(atomicExchange(&window[k][0][lane], 0), atomicExchange(&window[k][1][lane], 0));
    addWide(wideSumAt(task, k, windowCorner + vec2u(lane % WINDOW, lane / WINDOW)), sum);
  }
  workgroupBarrier();
}
