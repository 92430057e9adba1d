// Reads quads from the rows of BUFFER, which has LENGTH floats in each, WIDTH to an element. Past the end of a
// row its last element comes again: a branch here would make each load wait for the one before.

fn BUFFERQuad(row: u32, quad: u32) -> vec4f {
  let elements = select(COLUMNS, four(quad), WIDTH == 4);
  let at = row * (LENGTH / WIDTH) + min(elements, vec4u(max(LENGTH / WIDTH, 1) - 1));
  let first = BUFFER[at.x];
  if (WIDTH == 4) { return vec4f(first[0], first[1 % WIDTH], first[2 % WIDTH], first[3 % WIDTH]); }
  return vec4f(first[0], BUFFER[at.y][0], BUFFER[at.z][0], BUFFER[at.w][0]);
}

fn BUFFERBlock(rows: vec4u, quad: u32) -> mat4x4f {
  return mat4x4f(BUFFERQuad(rows.x, quad), BUFFERQuad(rows.y, quad), BUFFERQuad(rows.z, quad), BUFFERQuad(rows.w, quad));
}
