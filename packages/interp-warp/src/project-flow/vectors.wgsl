// In `projectFlow`, a flow vector adds its weight d, and -d times itself, to the one cell that it lands in. A pixel of
// the result then sums the 2 x 2 cells that have it as a corner.

var<storage, read> depth: array<u32>; // [B, 1, H, W], as bits

// The weight is an extended float.
struct Vector { live: bool, cell: vec2u, motion: vec2f, weight: u32 }

fn vectorAt(item: u32, pixel: vec2u) -> Vector {
  var bits = bitcast<u32>(1.0f);
  if (HAS_DEPTH) { bits = depth[planeAt(item, pixel)]; }
  let landing = landingOf(pixel, timesFactor(flowAt(item, pixel)));
  let live = landsWithin(landing) & (bits - 1 < 0x7f7fffff);
  return Vector(live, nearestInside(vec2u(landing.position)), landing.motion, extend(bits));
}

// A term is (-d u, -d v, d) = values * 2^(scale - SCALE_BIAS). The values are below 1 in magnitude, so that no weight
// can overflow them, and the scale is at least 1.
struct Term { values: vec3f, scale: u32 }

const SCALE_BIAS = EXTENDED_BIAS - 1;

fn termOf(vector: Vector) -> Term {
  // The motion is below 2 to this power.
  let speed = i32(bitcast<u32>(max(max(abs(vector.motion.x), abs(vector.motion.y)), 0.5)) >> 23) - 126;
  let weight = significandOf(vector.weight) * powerOfTwo(-1 - speed);
  return Term(weight * vec3f(-vector.motion, 1), u32(exponentOf(vector.weight) + 1 + speed + SCALE_BIAS));
}
