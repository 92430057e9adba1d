// A flow vector as `projectFlow` sees it. It adds its weight d (its mass) and -d times itself (its momentum) to the
// one cell that it lands in; a pixel of the result then sums the 2 x 2 cells that have it as a corner.

@group(0) @binding(2) var<storage, read> depth: array<u32>; // [B, 1, H, W], as bits

struct Vector {
  live: bool, cell: vec2u, motion: vec2f,
  weightBits: u32,
  // Stored exponents, of the mass and (a sum of two) of the momentum. They never overflow, as the products could.
  massExponent: u32, momentumExponent: u32,
}

fn vectorAt(item: u32, pixel: vec2u) -> Vector {
  let landing = landingOf(item, pixel);
  var bits = bitcast<u32>(1.0f);
  if (HAS_DEPTH) { bits = depth[item * planeSize() + offsetOf(pixel)]; }
  let live = landsWithin(landing) && bits > 0 && bits < 0x7f800000;
  let massExponent = max(bits >> 23, 1);
  let speedExponent = max(bitcast<u32>(max(abs(landing.motion.x), abs(landing.motion.y))) >> 23, 1);
  return Vector(live, nearestInside(vec2u(landing.position)), landing.motion, bits, massExponent, massExponent + speedExponent);
}
