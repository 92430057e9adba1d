// A quad is four rows, columns or terms.

fn four(first: u32) -> vec4u {
  return first + vec4u(0, 1, 2, 3);
}

// Those from `end` on are the last again.
fn fourBelow(first: u32, end: u32) -> vec4u {
  return min(four(first), vec4u(max(end, 1) - 1));
}

// The columns of a quad, in a row of this length that is stored `width` floats to an element. One at a time, and if
// the kernel sets APART, they lie apart, so that those of neighbouring threads do not. Past the row's end they are
// `length` or more.
fn columnsOf(quad: u32, length: u32, width: u32) -> vec4u {
  if (width == 4 || !APART) { return four(4 * quad); }
  let quads = (length + 3) / 4;
  return select(length, quad, quad < quads) + four(0) * quads;
}
