// One thread takes the in-degree of one edge's target. It searches the sorted targets, since a table by node might
// not fit a binding.

struct Params { count: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> targets: array<u32>; // ascending
@group(0) @binding(2) var<storage, read> order: array<u32>; // the edge of each of those
@group(0) @binding(3) var<storage, read_write> pseudo: array<f32>;
@group(0) @binding(4) var<storage, read_write> largest: atomic<u32>;

fn targetsBelow(node: u32) -> u32 {
  var low = 0u;
  var high = params.count;
  while (low < high) {
    let middle = (low + high) / 2;
    if (targets[middle] < node) { low = middle + 1; } else { high = middle; }
  }
  return low;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let position = groupIndex(group) * 256 + lane;
  if (position >= params.count) { return; }
  let degree = f32(targetsBelow(targets[position] + 1) - targetsBelow(targets[position]));
  include(degree);
  pseudo[order[position]] = degree;
}
