// One thread turns the search direction of one node and case towards the V-cycle's answer. The product that follows
// reads its neighbours' new directions, so this is a dispatch of its own.

@group(0) @binding(1) var<storage, read> answer: array<vec3f>;
@group(0) @binding(2) var<storage, read_write> direction: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = groupIndex(group) * THREADS + lane;
  if (isLive(item, params.nodes)) { direction[item] = answer[item] + cases[item % CASES].kept * direction[item]; }
}
