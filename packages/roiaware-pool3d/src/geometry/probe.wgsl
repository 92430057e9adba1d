// The points as the caller gave them, one to a thread. Its kernels begin with these three buffers.

@group(0) @binding(1) var<storage, read> bundles: array<Bundle>;
@group(0) @binding(2) var<storage, read> points: array<f32>; // [P, pointStride]
@group(0) @binding(3) var<storage, read> pointBatch: array<u32>;

// Both start at 0, so the low end of each is kept as its complement.
var<workgroup> batchBounds: array<atomic<u32>, 2>;
var<workgroup> bundleBounds: array<atomic<u32>, 2>;

fn probeAt(index: u32) -> Probe {
  var probe = Probe(pointAt(index), 0);
  if (BATCHED) { probe.batch = pointBatch[index]; }
  return probe;
}

// The bundles that may share a batch with any point of this workgroup. Sweeps usually come one after another, and
// then a point looks only at its own sweep's. All 256 threads must call it.
fn bundlesToSearch(probe: Probe, lane: u32) -> Range {
  if (!BATCHED) { return Range(0, bundleCount()); }
  atomicMax(&batchBounds[0], ~probe.batch);
  atomicMax(&batchBounds[1], probe.batch);
  workgroupBarrier();
  let ours = vec2u(~atomicLoad(&batchBounds[0]), atomicLoad(&batchBounds[1]));
  for (var bundle = lane; bundle < bundleCount(); bundle += 256) {
    let theirs = bundles[bundle].batches;
    if (theirs.y < ours.x || ours.y < theirs.x) { continue; }
    atomicMax(&bundleBounds[0], ~bundle);
    atomicMax(&bundleBounds[1], bundle + 1);
  }
  workgroupBarrier();
  let end = atomicLoad(&bundleBounds[1]);
  return Range(min(~atomicLoad(&bundleBounds[0]), end), end);
}
