// One thread takes the in-degree of one edge's target. It searches the sorted targets, since a table by node might
// not fit a binding.

struct Params { count: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> targets: array<u32>; // ascending
@group(0) @binding(2) var<storage, read> order: array<u32>; // the edge of each of those
@group(0) @binding(3) var<storage, read_write> pseudo: array<f32>;
@group(0) @binding(4) var<storage, read_write> largest: atomic<u32>;

fn below(position: u32, node: u32) -> bool {
  return targets[position] < node;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let position = groupIndex(group) * 256 + lane;
  if (position >= params.count) { return; }
  let node = targets[position];
  let degree = f32(firstNotBelow(position, params.count, node + 1) - firstNotBelow(0, position, node));
  include(degree);
  pseudo[order[position]] = degree;
}
