// One thread finds where one segment begins, by bisection, so that a long run of empty segments does not fall to one thread.

struct Params { keyCount: u32, startCount: u32, first: i32 }

var<uniform> params: Params;
var<storage, read> keys: array<i32>;
var<storage, read_write> starts: array<u32>;

fn below(position: u32, segment: u32) -> bool {
  // The difference is taken as u32, where it cannot overflow.
  return keys[position] < params.first || bitcast<u32>(keys[position]) - bitcast<u32>(params.first) < segment;
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let segment = groupIndex(group) * THREADS + lane;
  if (segment >= params.startCount) { return; }
  starts[segment] = firstNotBelow(0, params.keyCount, segment);
}
