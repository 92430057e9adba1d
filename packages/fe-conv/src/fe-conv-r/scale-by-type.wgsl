// One thread scales one node in a slice of the channels, so one look-up of its type serves them all.
// One workgroup takes 256 neighbouring nodes, whose loads and stores coalesce in each channel.

struct Params { allNodes: u32, nodes: u32, channels: u32, typeCount: u32, slices: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> field: array<Stored>; // [B, C, nodes]
@group(0) @binding(2) var<storage, read> types: array<u32>; // [B, nodes]; a negative type reads as a huge one
@group(0) @binding(3) var<storage, read> filters: array<f32>; // [T, C]
@group(0) @binding(4) var<storage, read_write> out: array<Stored>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let task = groupIndex(group);
  let node = task / params.slices * 256 + lane;
  if (node >= params.allNodes) { return; }
  let firstChannel = task % params.slices * SLICE;
  let first = (node / params.nodes * params.channels + firstChannel) * params.nodes + node % params.nodes;

  // The field is asked for before the type is known, so the two latencies overlap.
  var values = array<f32, SLICE>();
  for (var k = 0u; k < SLICE; k++) {
    if (firstChannel + k < params.channels) { values[k] = f32(field[first + k * params.nodes]); }
  }
  let nodeType = types[node];
  if (nodeType >= params.typeCount) {
    reportFault(0, node);
    return;
  }
  for (var k = 0u; k < SLICE; k++) {
    if (firstChannel + k < params.channels) {
      out[first + k * params.nodes] = Stored(values[k] * filters[nodeType * params.channels + firstChannel + k]);
    }
  }
}
