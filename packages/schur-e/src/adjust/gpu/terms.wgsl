// What a block's edges add to the poses' equations. Its three matrices are 6 x 7: the right-hand side is a last column.
struct Terms {
  relative: Pose,
  cost: f32,
  edges: u32, // twice the count of its used edges, plus 1 if any of its edges has a weight
  viewer: array<f32, 42>, // Jj w (Jj, r)
  mixed: array<f32, 42>, // Ji w (Jj, r)
  source: array<f32, 42>, // Ji w (Ji, r)
}

// By translation, and by rotation.
alias Six = mat2x3f;

// Ji from Jj. It is linear, and the same for all edges of a block, so it can be applied to their sums.
fn towardsSource(relative: Pose, viewer: Six) -> Six {
  let back = conjugate(relative.rotation);
  return Six(-rotated(back, viewer[0]), -rotated(back, viewer[1] + cross(viewer[0], relative.translation)));
}

fn stored(six: Six) -> mat3x2f {
  return mat3x2f(six[0].xy, vec2f(six[0].z, six[1].x), six[1].yz);
}

fn sixOf(entries: mat3x2f) -> Six {
  return Six(vec3f(entries[0], entries[1].x), vec3f(entries[1].y, entries[2]));
}
