// One workgroup finishes a leftover owner, four pixels per thread. A crowded one has its long sums
// by now; one whose short sums wrapped is summed again, in long ones.

// The same terms as in owned.wgsl. Whether a sum wraps on the way depends on the order of arrival, but the sums
// are exact both ways, so the result cannot tell.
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

fn finishOwner(index: u32, lane: u32) {
  let task = taskAt(index);
  let tile = task.tile;
  let sources = sourcesOf(tile.item, tile.corner);
  let crowded = isCrowded(sources);
  if (!crowded) {
    if (leftovers[1 + index] == 0) { return; }
    clearLongSums(task, lane);
    workgroupBarrier();
    if (lane < SLICE) { atomicStore(&peaks[lane], 0); }
    workgroupBarrier();
    findPeaks(tile, sources, lane);
    storageBarrier();
    addLongs(task, sources, lane);
    storageBarrier();
  }

  for (var k = 0u; tile.firstChannel + k < tile.endChannel; k++) {
    let peak = select(atomicLoad(&peaks[k]), routes[planePeakAt(tile.item, tile.firstChannel + k)], crowded);
    for (var row = 0u; row < ROWS; row++) {
      let pixel = pixelOf(tile, lane, row);
      let at = longSumAt(task, k, nearestInside(pixel));
      store(tile, k, pixel, fromLong(Long(atomicLoad(&longSums[at]), atomicLoad(&longSums[at + planeSize()]))), peak);
    }
  }
}
