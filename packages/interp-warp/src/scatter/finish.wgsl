// One workgroup stores a task that overflowed, ROWS pixels to a thread. A task with a high fan-in has its wide sums
// already, and one whose 32-bit sums wrapped is first summed again.

// These are the terms of tile-sum.wgsl. Whether a sum wraps on the way depends on the order of arrival, but both sums
// are exact, so the result does not.
fn sumWide(task: Task, lane: u32) {
  let tile = task.tile;
  let sources = sourcesOf(task.destination);
  for (var i = lane; i < areaOf(sources); i += THREADS) {
    let pixel = pixelIn(sources, i);
    let stencil = stencilAt(tile.item, pixel);
    for (var k = 0u; tile.firstChannel + k < tile.endChannel && stencil.gain != 0; k++) {
      let gradient = gradientAt(tile, k, pixel);
      let scales = Line(scaleOf(tile, k, task.destination));
      for (var line = 0u; line < SIDE; line++) {
        let terms = termsOf(stencil, line, gradient, scales);
        for (var tap = 0u; tap < SIDE; tap++) {
          let cell = vec2u(stencil.xs[tap], stencil.ys[line]);
          if (all(cell - tile.corner < vec2u(DESTINATION))) { addWide(wideSumAt(task, k, cell), Wide(terms[tap], 0)); }
        }
      }
    }
  }
}

fn finishTask(task: Task, lane: u32) {
  let tile = task.tile;
  let outcome = status[statusAt(task.slice, tile.corner)];
  if (outcome == WRAPPED) {
    clearWideSums(task, lane);
    storageBarrier();
    sumWide(task, lane);
    storageBarrier();
  }
  for (var k = 0u; tile.firstChannel + k < tile.endChannel && outcome != DONE; k++) {
    for (var row = 0u; row < ROWS; row++) {
      let pixel = pixelOf(tile, lane, row);
      let at = wideSumAt(task, k, nearestInside(pixel));
      store(task, k, pixel, fromWide(Wide(atomicLoad(&wideSums[at]), atomicLoad(&wideSums[at + planeSize()]))));
    }
  }

  // The next chunk reuses the sums. A thread clears only the pixels that it has stored, so it needs no barrier.
  let next = task.slice + params.chunkSlices;
  if (next < params.batch * params.itemSlices && status[statusAt(next, tile.corner)] == HIGH_FAN_IN) {
    clearWideSums(task, lane);
  }
}
