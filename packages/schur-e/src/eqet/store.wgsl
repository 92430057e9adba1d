// Writing E Q Eᵀ, of which only the upper triangle is computed.

@group(0) @binding(7) var<storage, read> pairs: array<vec2u>;
@group(0) @binding(8) var<storage, read_write> out: array<f32>;

// Of a block of the upper triangle, and of its mirror image.
fn cornersOf(pair: vec2u) -> vec2u {
  return vec2u(cornerOf(pair.x, pair.y), cornerOf(pair.y, pair.x));
}

// Mirroring the upper triangle, also within a diagonal block, makes the result exactly symmetric.
fn storeEntry(corners: vec2u, entry: u32, value: f32) {
  let row = entry / 6;
  let column = entry % 6;
  if (corners.x == corners.y && row > column) { return; }
  out[corners.x + row * rowStride() + column] = value;
  out[corners.y + column * rowStride() + row] = value;
}
