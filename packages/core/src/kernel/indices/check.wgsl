// One thread checks four indices, a workgroup apart so that the loads coalesce.

struct Params { count: u32, min: i32, max: i32 }

var<uniform> params: Params;
var<storage, read> indices: array<i32>;

const THREADS = INDICES_PER_GROUP / 4;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let first = groupIndex(group) * INDICES_PER_GROUP + lane;
  let at = min(first + THREADS * vec4u(0, 1, 2, 3), vec4u(params.count - 1));
  let found = vec4i(indices[at.x], indices[at.y], indices[at.z], indices[at.w]);
  let bad = (found < vec4i(params.min)) | (found > vec4i(params.max));
  for (var k = 0u; k < 4; k++) {
    if (bad[k]) { reportFault(0, at[k]); }
  }
}
