// One thread adds the coarse level's answer to the guess of one node and case. Along an axis where the node lies on
// a coarse one, it takes that one twice.

@group(0) @binding(1) var<storage, read> coarseAnswer: array<vec3f>;
@group(0) @binding(2) var<storage, read_write> guess: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = groupIndex(group) * THREADS + lane;
  if (!isLive(item, params.nodes)) { return; }
  let position = stepped(placeOf(item / CASES, params.size), vec3i(shift()), params.size);
  var sum = vec3f();
  for (var corner = 0u; corner < 8; corner++) {
    let parent = stepped(position / 2, cornerOffset(corner) * vec3i(position % 2), params.coarseSize);
    sum += coarseAnswer[indexOf(parent, params.coarseSize) * CASES + item % CASES];
  }
  guess[item] += sum / 8;
}
