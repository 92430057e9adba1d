// Writes what fits of a quad to a row of `out`, which has LENGTH floats in each, WIDTH to an element.
fn writeQuad(row: u32, quad: u32, values: vec4f) {
  for (var part = 0u; part < 4 / WIDTH; part++) {
    let element = quad * (4 / WIDTH) + part;
    var stored = ELEMENT();
    for (var k = 0u; k < WIDTH; k++) { stored[k] = values[part * WIDTH + k]; }
    if (element < LENGTH / WIDTH) { out[row * (LENGTH / WIDTH) + element] = stored; }
  }
}
