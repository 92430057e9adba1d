// A point with its batch number, as the caller gave them. Its kernels begin with these three buffers.

@group(0) @binding(1) var<storage, read> bundles: array<Bundle>;
@group(0) @binding(2) var<storage, read> points: array<f32>; // [P, pointStride]
@group(0) @binding(3) var<storage, read> pointBatch: array<u32>;

struct Probe { point: vec3f, batch: u32 }

fn probeAt(index: u32) -> Probe {
  var probe = Probe(pointAt(index), 0);
  if (BATCHED) { probe.batch = pointBatch[index]; }
  return probe;
}

fn candidates(bundle: u32, probe: Probe) -> u32 {
  var near = select(0, boxesNear(bundle, probe.point), isFinite(probe.point));
  if (BATCHED) { near &= bundles[bundle].strips[2][probe.batch % STRIPS]; }
  return near;
}

// For a box among the probe's candidates.
fn sees(box: Box, probe: Probe) -> bool {
  return (!BATCHED || box.batch == probe.batch) & holds(box, probe.point);
}
