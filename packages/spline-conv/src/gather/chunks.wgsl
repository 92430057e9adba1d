// SPLITS threads reduce four columns of CHUNK terms, if those all belong to one segment. That lets the whole GPU work
// on a very long segment. For any other chunk, they do nothing.

fn endsBy(segment: u32, term: u32) -> bool {
  return ends[segment] * params.termsPerEdge <= term;
}

fn liesInOneSegment(begin: u32) -> bool {
  return !endsBy(firstNotEndsBy(0, params.segments - 1, begin), begin + CHUNK - 1);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  let columnVec = item % vecsPerRow();
  let begin = item / vecsPerRow() * CHUNK;
  let needed = begin + CHUNK <= params.terms && liesInOneSegment(begin);
  let end = select(begin, begin + CHUNK, needed);
  let result = overSplits(lane, reduceTerms(initialValue(begin, end, columnVec), begin, end, splitOf(lane), columnVec));
  if (needed && splitOf(lane) == 0) { writeVec4(item / vecsPerRow(), columnVec, result); }
}
