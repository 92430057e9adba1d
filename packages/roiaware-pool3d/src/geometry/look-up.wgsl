// Looking boxes up, in a kernel that binds `bundles`.

struct Probe { point: vec3f, batch: u32 }

struct Range { begin: u32, end: u32 }

fn boxAt(index: u32) -> Box {
  return bundles[index / 32].boxes[index % 32];
}

// A bit for each box of a bundle that may hold the point.
fn candidates(bundle: u32, probe: Probe) -> u32 {
  let strip = vec2u(positionOn(bundles[bundle].ground, probe.point.xy));
  var near = bundles[bundle].strips[0][strip.x] & bundles[bundle].strips[1][strip.y];
  if (BATCHED) { near &= bundles[bundle].strips[2][probe.batch % STRIPS]; }
  return select(0, near, isFinite(probe.point));
}

// For a finite point.
fn sees(box: Box, probe: Probe) -> bool {
  return (!BATCHED || box.batch == probe.batch) & holds(box, probe.point);
}
