// The products and the gather handle rows, columns and terms four at a time.

fn fourFrom(first: u32) -> vec4u {
  return first + vec4u(0, 1, 2, 3);
}

// Indices from `end` on repeat the last valid one.
fn fourClamped(first: u32, end: u32) -> vec4u {
  return min(fourFrom(first), vec4u(max(end, 1) - 1));
}

// This gives the four columns of a group, in a row of `length` floats that is stored `width` to an element. Where
// floats are loaded singly and the kernel sets STRIDED, the four lie a quarter of a row apart, so that the loads of
// neighbouring threads coalesce. Columns past the row's end are `length` or more.
fn columnsOf(columnVec: u32, length: u32, width: u32) -> vec4u {
  if (width == 4 || !STRIDED) { return fourFrom(4 * columnVec); }
  let columnVecs = (length + 3) / 4;
  return select(length, columnVec, columnVec < columnVecs) + fourFrom(0) * columnVecs;
}
