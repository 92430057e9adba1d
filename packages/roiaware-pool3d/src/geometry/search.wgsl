// Looking boxes up, in a kernel that binds `bundles`.

fn boxAt(index: u32) -> Box {
  return bundles[index / 32].boxes[index % 32];
}

// A bit for each box of a bundle that may hold a finite point.
fn boxesNear(bundle: u32, point: vec3f) -> u32 {
  let strip = vec2u(positionOn(bundles[bundle].ground, point.xy));
  return bundles[bundle].strips[0][strip.x] & bundles[bundle].strips[1][strip.y];
}
