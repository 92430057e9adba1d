// One thread scales four neighbouring elements, as one vector whatever the grid: only such loads reach the full
// bandwidth.

struct Params { size: u32, nodes: u32, channels: u32, typeCount: u32 }

var<uniform> params: Params;
var<storage, read> vectors: array<Stored>; // [B, C, nodes]
var<storage, read> scalars: array<Scalar>; // the same buffer, for a last vector that is not whole
var<storage, read> types: array<u32>; // [B, nodes]; a negative type reads as a huge one
var<storage, read> filters: array<f32>; // [T, C]
var<storage, read_write> out: array<Stored>;

const NONE = 0xffffffffu;

// Bad nodes are reported last, since the compiler may not move a load past a report.
var<private> badNodes: vec4u;

fn valuesAt(vector: u32, at: vec4u) -> vec4f {
  if (vector < params.size / 4) { return vec4f(vectors[vector]); }
  return vec4f(vec4(scalars[at.x], scalars[at.y], scalars[at.z], scalars[at.w]));
}

fn typesAt(nodes: vec4u) -> vec4u {
  let found = vec4u(types[nodes.x], types[nodes.y], types[nodes.z], types[nodes.w]);
  let isBad = found >= vec4u(params.typeCount);
  badNodes = select(vec4u(NONE), nodes, isBad);
  return select(found, vec4u(), isBad);
}

// A row is one channel of one item of the batch.
fn factorsAt(at: vec4u) -> vec4f {
  let rows = at / params.nodes;
  let nodes = rows / params.channels * params.nodes + at % params.nodes;
  let entries = typesAt(nodes) * params.channels + rows % params.channels;
  return vec4f(filters[entries.x], filters[entries.y], filters[entries.z], filters[entries.w]);
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let first = groupIndex(group) * 4 * THREADS;
  if (first >= params.size) { return; }
  let vector = first / 4 + lane;
  let at = min(4 * vector + vec4u(0, 1, 2, 3), vec4u(params.size - 1));
  let values = valuesAt(vector, at) * factorsAt(at);
  if (4 * vector < params.size) { out[vector] = Stored(values); }
  let firstBad = min(min(badNodes.x, badNodes.y), min(badNodes.z, badNodes.w));
  if (firstBad != NONE) { reportFault(0, firstBad); }
}
