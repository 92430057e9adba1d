// SPLITS threads reduce one column of CHUNK terms, if those all belong to one list. That spreads a very long list
// over the whole GPU; for any other chunk they do nothing.

fn liesInOneList(begin: u32) -> bool {
  var low = 0u;
  var high = params.lists - 1;
  while (low < high) {
    let middle = (low + high) / 2;
    if (ends[middle] * params.termsPerEdge <= begin) { low = middle + 1; } else { high = middle; }
  }
  return ends[low] * params.termsPerEdge >= begin + CHUNK;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  let column = item % params.columns;
  let begin = item / params.columns * CHUNK;
  let needed = begin + CHUNK <= params.terms && liesInOneList(begin);
  let end = select(begin, begin + CHUNK, needed);
  let result = overSplits(lane, withTerms(neutral(begin, end, column), begin, end, splitOf(lane), column));
  if (needed && splitOf(lane) == 0) { out[item] = result; }
}
