// One thread answers for one point and one box. Storing the answers is nearly all of the work, so neighbouring
// threads take neighbouring boxes.

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  let point = thread / params.boxes;
  let box = thread % params.boxes;
  if (point >= params.points) { return; }
  let probe = probeAt(point);
  let near = extractBits(candidates(box / 32, probe), box % 32, 1) == 1;
  out[point * params.allBoxes + params.firstBox + box] = i32(near && sees(boxAt(box), probe));
}
