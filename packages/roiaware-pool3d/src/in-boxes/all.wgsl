// One thread answers for one point and one box. Storing the answers is nearly all of the work, so neighbouring
// threads take neighbouring boxes.

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * THREADS + lane;
  let point = thread / params.boxes;
  let box = thread % params.boxes;
  if (point >= params.points) { return; }
  let query = queryAt(point);
  let near = extractBits(candidates(box / BOXES_PER_GROUP, query), box % BOXES_PER_GROUP, 1) == 1;
  out[point * params.allBoxes + params.firstBox + box] = i32(near && containsQuery(boxAt(box), query));
}
