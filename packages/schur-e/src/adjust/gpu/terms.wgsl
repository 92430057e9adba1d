// A block's edges add these to the poses' equations. The three matrices are 6 x 7, with the right-hand side as a last
// column.
struct Terms {
  // The size that the host allocates sets the padding here, so one that is too small does not compile.
  @size(4 * (TERM_FLOATS - 2 - 3 * 42)) relative: Pose,
  cost: f32,
  edges: u32, // twice the count of its used edges, plus 1 if any of its edges has a weight
  Hjj: array<f32, 42>, // Jj w (Jj, r)
  Hij: array<f32, 42>, // Ji w (Jj, r)
  Hii: array<f32, 42>, // Ji w (Ji, r)
}

// The first column is the translation's part, and the second the rotation's.
alias Vec6 = mat2x3f;

// Ji is minus the transposed adjoint of the relative pose times Jj. That map is linear, and the same for all edges of a
// block, so it can be applied to their sums.
fn toSourceJacobian(relative: Pose, Jj: Vec6) -> Vec6 {
  let inverse = conjugate(relative.rotation);
  return Vec6(-rotate(inverse, Jj[0]), -rotate(inverse, Jj[1] + cross(Jj[0], relative.translation)));
}

fn packVec6(v: Vec6) -> mat3x2f {
  return mat3x2f(v[0].xy, vec2f(v[0].z, v[1].x), v[1].yz);
}

fn unpackVec6(entries: mat3x2f) -> Vec6 {
  return Vec6(vec3f(entries[0], entries[1].x), vec3f(entries[1].y, entries[2]));
}
