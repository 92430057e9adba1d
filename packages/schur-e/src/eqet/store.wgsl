// Writing E Q Eᵀ, of which only the upper triangle is computed.

@group(0) @binding(7) var<storage, read> pairs: array<vec2u>;
@group(0) @binding(8) var<storage, read_write> out: array<f32>;

// Of a block of the upper triangle, and of its mirror image.
fn cornersOf(pair: vec2u) -> vec2u {
  return vec2u(cornerOf(pair.x, pair.y), cornerOf(pair.y, pair.x));
}
