// One workgroup multiplies u by gradOut on 256 nodes and a slice of the channels, and transposes the products
// through workgroup memory, so that both the loads (by channel) and the stores (by node) coalesce.

struct Params { allNodes: u32, nodes: u32, channels: u32, slices: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> u: array<f32>; // [B, C, nodes]
@group(0) @binding(2) var<storage, read> gradOut: array<f32>;
@group(0) @binding(3) var<storage, read_write> products: array<f32>; // [B nodes, C]

var<workgroup> tile: array<array<f32, 257>, SLICE>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let task = groupIndex(group);
  let firstNode = task / params.slices * 256;
  let firstChannel = task % params.slices * SLICE;

  let node = min(firstNode + lane, params.allNodes - 1);
  let first = (node / params.nodes * params.channels + firstChannel) * params.nodes + node % params.nodes;
  for (var k = 0u; k < SLICE; k++) {
    let at = first + k * params.nodes;
    if (firstChannel + k < params.channels) { tile[k][lane] = u[at] * gradOut[at]; }
  }
  workgroupBarrier();

  for (var turn = 0u; turn < SLICE; turn++) {
    let row = (turn * 256 + lane) / SLICE;
    let k = (turn * 256 + lane) % SLICE;
    if (firstNode + row < params.allNodes && firstChannel + k < params.channels) {
      products[(firstNode + row) * params.channels + firstChannel + k] = tile[k][row];
    }
  }
}
