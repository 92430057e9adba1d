// Reads quads from the rows of BUFFER, which has LENGTH floats in each, WIDTH to an element. What lies past
// the end of a row reads as 0.

fn BUFFERQuad(row: u32, quad: u32) -> vec4f {
  var values = vec4f();
  for (var part = 0u; part < 4 / WIDTH; part++) {
    let element = quad * (4 / WIDTH) + part;
    if (element < LENGTH / WIDTH) {
      let loaded = BUFFER[row * (LENGTH / WIDTH) + element];
      for (var k = 0u; k < WIDTH; k++) { values[part * WIDTH + k] = loaded[k]; }
    }
  }
  return values;
}

fn BUFFERBlock(rows: vec4u, present: vec4<bool>, quad: u32) -> mat4x4f {
  var block = mat4x4f();
  if (present.x) { block[0] = BUFFERQuad(rows.x, quad); }
  if (present.y) { block[1] = BUFFERQuad(rows.y, quad); }
  if (present.z) { block[2] = BUFFERQuad(rows.z, quad); }
  if (present.w) { block[3] = BUFFERQuad(rows.w, quad); }
  return block;
}
