// SPLITS threads reduce one quad of CHUNK terms, if those all belong to one list. That spreads a very long list
// over the whole GPU; for any other chunk they do nothing.

fn over(list: u32, term: u32) -> bool {
  return ends[list] * params.termsPerEdge <= term;
}

fn liesInOneList(begin: u32) -> bool {
  return !over(firstNotOver(0, params.lists - 1, begin), begin + CHUNK - 1);
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  let quad = item % rowQuads();
  let begin = item / rowQuads() * CHUNK;
  let needed = begin + CHUNK <= params.terms && liesInOneList(begin);
  let end = select(begin, begin + CHUNK, needed);
  let result = overSplits(lane, withTerms(neutral(begin, end, quad), begin, end, splitOf(lane), quad));
  if (needed && splitOf(lane) == 0) { writeQuad(item / rowQuads(), quad, result); }
}
