// One thread writes one term of the segments that the gather reads. Forward, a target's segment names the transformed
// rows that its edges use. With REVERSED, a transformed row's segment names the targets that use it.

struct Params { terms: u32, taps: u32 }

var<uniform> params: Params;
var<storage, read> order: array<u32>; // the edges by target or, REVERSED, the terms by row
var<storage, read> basis: array<f32>;
var<storage, read> others: array<u32>; // rows by term or, REVERSED, targets by edge
var<storage, read> ends: array<u32>; // where each target's edges end
var<storage, read_write> rows: array<u32>;
var<storage, read_write> scales: array<f32>;
var<storage, read_write> meanScales: array<f32>; // if REVERSED

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let entry = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (entry >= params.terms) { return; }
  if (!REVERSED) {
    let term = order[entry / params.taps] * params.taps + entry % params.taps;
    rows[entry] = others[term];
    scales[entry] = basis[term];
    return;
  }
  let term = order[entry];
  let node = others[term / params.taps];
  rows[entry] = node;
  scales[entry] = basis[term];
  meanScales[entry] = basis[term] / f32(countOf(node));
}
