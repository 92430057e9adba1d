// One thread updates the search direction at one node and load case. The product that follows reads its neighbours' new
// directions, so this is a dispatch of its own.

var<storage, read> preconditioned: array<vec3f>;
var<storage, read_write> direction: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = groupIndex(group) * THREADS + lane;
  if (isActive(item, params.nodes)) {
    direction[item] = preconditioned[item] + cases[item % CASES].beta * direction[item];
  }
}
