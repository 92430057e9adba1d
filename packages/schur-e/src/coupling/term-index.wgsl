// Each pair of a source's free blocks, `left` <= `right`, gives one term of one block of E Q Eᵀ. A source's terms are
// numbered as a packed upper triangle, by columns.
fn termIndex(firstTerm: u32, left: u32, right: u32) -> u32 {
  return firstTerm + right * (right + 1) / 2 + left;
}
