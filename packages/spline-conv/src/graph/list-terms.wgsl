// One thread writes one entry of the lists that the gather reads. Forward, a target lists the spread's rows of its
// edges' terms. REVERSED, a row of the spread lists the targets of its terms.

struct Params { terms: u32, supports: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> order: array<u32>; // of the edges by target or, REVERSED, of the terms by row
@group(0) @binding(2) var<storage, read> basis: array<f32>;
@group(0) @binding(3) var<storage, read> others: array<u32>; // rows by term or, REVERSED, targets by edge
@group(0) @binding(4) var<storage, read> ends: array<u32>; // of each target's edges
@group(0) @binding(5) var<storage, read_write> rows: array<u32>;
@group(0) @binding(6) var<storage, read_write> shares: array<f32>;
@group(0) @binding(7) var<storage, read_write> meanShares: array<f32>; // if REVERSED

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let entry = groupIndex(group) * 256 + lane;
  if (entry >= params.terms) { return; }
  if (!REVERSED) {
    let term = order[entry / params.supports] * params.supports + entry % params.supports;
    rows[entry] = others[term];
    shares[entry] = basis[term];
    return;
  }
  let term = order[entry];
  let node = others[term / params.supports];
  rows[entry] = node;
  shares[entry] = basis[term];
  meanShares[entry] = basis[term] / f32(countOf(node));
}
