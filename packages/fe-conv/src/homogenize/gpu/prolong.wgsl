// One thread interpolates the coarse level's solution, and adds it to the guess at one node and load case. Along an
// axis where the node lies on a coarse one, it takes that one twice.

var<storage, read> coarseOutput: array<vec3f>;
var<storage, read_write> guess: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = groupIndex(group) * THREADS + lane;
  if (!isActive(item, params.nodes)) { return; }
  let position = stepped(coordsOf(item / CASES, params.size), vec3i(shift()), params.size);
  var sum = vec3f();
  for (var corner = 0u; corner < 8; corner++) {
    let parent = stepped(position / 2, cornerOffset(corner) * vec3i(position % 2), params.coarseSize);
    sum += coarseOutput[indexOf(parent, params.coarseSize) * CASES + item % CASES];
  }
  guess[item] += sum / 8;
}
