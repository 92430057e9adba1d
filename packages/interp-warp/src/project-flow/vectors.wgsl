// A flow vector as `projectFlow` sees it. It adds its weight d (its mass) and -d times itself (its momentum) to the
// one cell that it lands in; a pixel of the result then sums the 2 x 2 cells that have it as a corner.

@group(0) @binding(2) var<storage, read> depth: array<u32>; // [B, 1, H, W], as bits

struct Vector { live: bool, cell: vec2u, motion: vec2f, weightBits: u32 }

fn vectorAt(item: u32, pixel: vec2u) -> Vector {
  var bits = bitcast<u32>(1.0f);
  if (HAS_DEPTH) { bits = depth[planeAt(item, pixel)]; }
  let landing = landingOf(pixel, timesFactor(flowAt(item, pixel)));
  let live = landsWithin(landing) & (bits - 1 < 0x7f7fffff);
  return Vector(live, nearestInside(vec2u(landing.position)), landing.motion, bits);
}

// Momentum and mass are `units` times 2^(scale - 126). Taken apart like this, no weight can overflow them.
struct Load { units: vec3f, scale: u32 }

fn loadOf(vector: Vector) -> Load {
  let weightExponent = max(vector.weightBits >> 23, 1);
  let speedExponent = bitcast<u32>(max(max(abs(vector.motion.x), abs(vector.motion.y)), 0.5)) >> 23;
  // From the bits, so that a subnormal weight counts too. Every unit comes out below 1 in magnitude.
  let mass = f32(vector.weightBits - ((weightExponent - 1) << 23)) * powerOfTwo(102 - i32(speedExponent));
  return Load(mass * vec3f(-vector.motion, 1), weightExponent + speedExponent - 126);
}
