// A flow, and the one in the other direction.

var<storage, read> flow: array<vec2f>;
var<storage, read> reverse: array<vec2f>;

// How far from a pixel one ends by following its vector there and the reverse flow back.
fn roundTripError(at: vec2i, vector: vec2f) -> f32 {
  return length(vector + reverse[indexOf(at + vec2i(round(vector)))]);
}
