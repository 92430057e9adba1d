// Only the upper triangle of E Q Eᵀ is computed, and each block is stored twice.

var<storage, read> pairs: array<vec2u>;
var<storage, read_write> out: array<f32>;

// This returns the offsets of a block of the upper triangle and of its transpose.
fn blockOffsets(pair: vec2u) -> vec2u {
  return vec2u(blockOffset(pair.x, pair.y), blockOffset(pair.y, pair.x));
}
