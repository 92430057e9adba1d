// One workgroup takes a tile of sources, ROWS pixels to a thread, and feeds the crowded owners from the
// sources' side, so that their work is spread over the GPU. Where the flow converges, most taps fall into a small
// window of workgroup memory, which is added to the long sums in one go; the others are added directly.

const WINDOW = 16u;

// A term is split into its low 16 bits and the rest, so that neither sum can wrap within a tile.
var<workgroup> window: array<array<array<atomic<i32>, WINDOW * WINDOW>, 2>, SLICE>;

fn addIfCrowded(task: Task, k: u32, cell: vec2u, term: Long) {
  if (any(term != Long()) && isCrowded(sourcesOf(task.tile.item, cell))) { addLong(longSumAt(task, k, cell), term); }
}

fn addPixel(task: Task, pixel: vec2u, windowCorner: vec2u) {
  let tile = task.tile;
  let stencil = stencilAt(tile.item, pixel);
  let ends = endsOf(stencil);
  let matters = isCrowded(sourcesOf(tile.item, ends.xy)) | isCrowded(sourcesOf(tile.item, ends.zy))
    | isCrowded(sourcesOf(tile.item, ends.xw)) | isCrowded(sourcesOf(tile.item, ends.zw));
  if (stencil.gain == 0 || !matters) { return; }
  let inWindow = all(ends - windowCorner.xyxy < vec4u(WINDOW));

  for (var k = 0u; tile.firstChannel + k < tile.endChannel; k++) {
    let gradient = gradientAt(tile, k, pixel) * toUnit(routes[planePeakAt(tile.item, tile.firstChannel + k)]);
    for (var line = 0u; line < SIDE; line++) {
      let terms = termsOf(stencil, line, gradient);
      for (var tap = 0u; tap < SIDE; tap++) {
        let cell = vec2u(stencil.xs[tap], stencil.ys[line]);
        if (inWindow) {
          let slot = dot(cell - windowCorner, vec2u(1, WINDOW));
          atomicAdd(&window[k][0][slot], terms[tap] & 0xffff);
          atomicAdd(&window[k][1][slot], terms[tap] >> 16);
        } else {
          addIfCrowded(task, k, cell, Long(terms[tap], 0));
        }
      }
    }
  }
}

// low + high * 2^16
fn joined(low: i32, high: i32) -> Long {
  let shifted = high << 16;
  return Long(shifted + low, ((high - (shifted >> 16)) >> 16) + carryOf(shifted, low));
}

fn feedCrowded(index: u32, lane: u32) {
  let task = taskAt(index);
  let middle = stencilAt(task.tile.item, nearestInside(task.tile.corner + OWNER / 2));
  let windowCorner = max(endsOf(middle).zw, vec2u(WINDOW / 2)) - WINDOW / 2;
  for (var row = 0u; row < ROWS; row++) {
    let pixel = pixelOf(task.tile, lane, row);
    if (isInside(pixel)) { addPixel(task, pixel, windowCorner); }
  }
  workgroupBarrier();
  for (var k = 0u; k < SLICE; k++) {
    let sum = joined(atomicExchange(&window[k][0][lane], 0), atomicExchange(&window[k][1][lane], 0));
    addIfCrowded(task, k, windowCorner + vec2u(lane % WINDOW, lane / WINDOW), sum);
  }
  workgroupBarrier();
}
