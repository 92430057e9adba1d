// One thread finds the first box of one point. Groups and their bits are in the boxes' order, so it stops at its first
// hit.

fn firstBoxOf(query: Query, searched: Range) -> i32 {
  for (var boxGroup = searched.begin; boxGroup < searched.end; boxGroup++) {
    for (var remaining = candidates(boxGroup, query); remaining != 0; remaining &= remaining - 1) {
      let box = boxGroup * BOXES_PER_GROUP + firstTrailingBit(remaining);
      if (containsQuery(boxAt(box), query)) { return i32(params.firstBox + box); }
    }
  }
  return -1;
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let point = groupIndex(group) * THREADS + lane;
  let query = queryAt(min(point, params.points - 1));
  let searched = boxGroupsToSearch(query, lane);
  if (point >= params.points) { return; }
  if (params.firstBox == 0 || out[point] < 0) { out[point] = firstBoxOf(query, searched); }
}
