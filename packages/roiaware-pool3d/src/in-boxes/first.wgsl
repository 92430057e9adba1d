// One thread finds the first box of one point. Bundles and their bits are in the boxes' order, so it stops at its first hit.

fn firstBoxOf(probe: Probe, searched: Range) -> i32 {
  for (var bundle = searched.begin; bundle < searched.end; bundle++) {
    for (var left = candidates(bundle, probe); left != 0; left &= left - 1) {
      let box = bundle * 32 + firstTrailingBit(left);
      if (sees(boxAt(box), probe)) { return i32(params.firstBox + box); }
    }
  }
  return -1;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let point = groupIndex(group) * 256 + lane;
  let probe = probeAt(min(point, params.points - 1));
  let searched = bundlesToSearch(probe, lane);
  if (point >= params.points) { return; }
  if (params.firstBox == 0 || out[point] < 0) { out[point] = firstBoxOf(probe, searched); }
}
