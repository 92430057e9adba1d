// One thread finds where one segment begins, by bisection.

struct Params { keyCount: u32, startCount: u32, first: i32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> keys: array<i32>;
@group(0) @binding(2) var<storage, read_write> starts: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let segment = groupIndex(group) * 256 + lane;
  if (segment >= params.startCount) { return; }
  var low = 0u;
  var high = params.keyCount;
  while (low < high) {
    let middle = (low + high) / 2;
    if (keys[middle] - params.first < i32(segment)) { low = middle + 1; } else { high = middle; }
  }
  starts[segment] = low;
}
