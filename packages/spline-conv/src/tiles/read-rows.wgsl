// These read four columns from rows of BUFFER. A row has LENGTH floats, stored WIDTH to an element. A read past the
// end of a row repeats its last element, because a branch here would make each load wait for the one before.

fn BUFFERVec4(row: u32, columnVec: u32) -> vec4f {
  let elements = select(COLUMNS, fourFrom(columnVec), WIDTH == 4);
  let at = row * (LENGTH / WIDTH) + min(elements, vec4u(max(LENGTH / WIDTH, 1) - 1));
  let first = BUFFER[at.x];
  if (WIDTH == 4) { return vec4f(first[0], first[1 % WIDTH], first[2 % WIDTH], first[3 % WIDTH]); }
  return vec4f(first[0], BUFFER[at.y][0], BUFFER[at.z][0], BUFFER[at.w][0]);
}

fn BUFFERBlock(rows: vec4u, columnVec: u32) -> mat4x4f {
  return mat4x4f(
    BUFFERVec4(rows.x, columnVec), BUFFERVec4(rows.y, columnVec),
    BUFFERVec4(rows.z, columnVec), BUFFERVec4(rows.w, columnVec),
  );
}
