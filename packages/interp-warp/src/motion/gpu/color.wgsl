// A pixel of the pyramid is three halves in two words, so that a tap is one load.

fn packColor(color: vec3f) -> vec2u {
  return vec2u(pack2x16float(color.rg), pack2x16float(vec2f(color.b, 0.0)));
}

fn unpackColor(words: vec2u) -> vec3f {
  return vec3f(unpack2x16float(words.x), unpack2x16float(words.y).x);
}
