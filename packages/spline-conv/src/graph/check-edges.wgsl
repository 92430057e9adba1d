// One thread checks the two nodes of one edge. A bad one becomes node 0, so that later kernels stay in range.

struct Params { edges: u32, nodes: u32 }

var<uniform> params: Params;
var<storage, read> edgeIndex: array<u32>; // [2, E]; a negative one reads as a huge one
var<storage, read_write> sources: array<u32>;
var<storage, read_write> targets: array<u32>;

fn checked(edge: u32, row: u32) -> u32 {
  let node = edgeIndex[row * params.edges + edge];
  if (node < params.nodes) { return node; }
  reportFault(0, 2 * edge + row);
  return 0;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let edge = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (edge >= params.edges) { return; }
  sources[edge] = checked(edge, 0);
  targets[edge] = checked(edge, 1);
}
