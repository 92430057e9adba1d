// One thread scales four neighbouring elements, as one vector whatever the grid: only such loads reach the full
// bandwidth. In a large grid a workgroup meets two channels at most, and keeps their columns of the table at hand.

struct Params { size: u32, nodes: u32, channels: u32, typeCount: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> vectors: array<Stored>; // [B, C, nodes]
@group(0) @binding(2) var<storage, read> scalars: array<Scalar>; // the same, for a last vector that is not whole
@group(0) @binding(3) var<storage, read> types: array<u32>; // [B, nodes]; a negative type reads as a huge one
@group(0) @binding(4) var<storage, read> filters: array<f32>; // [T, C]
@group(0) @binding(5) var<storage, read_write> out: array<Stored>;

const NONE = 0xffffffffu;

var<workgroup> columns: array<f32, 2 * 256>;
// Reported last, since no load may be moved past a report.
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
  let entries = typesAt(rows / params.channels * params.nodes + at % params.nodes) * params.channels + rows % params.channels;
  return vec4f(filters[entries.x], filters[entries.y], filters[entries.z], filters[entries.w]);
}

// The same, within the row of the workgroup's first element and the next. Every thread must call it.
fn factorsByColumns(at: vec4u, firstElement: u32, lane: u32) -> vec4f {
  let firstRow = firstElement / params.nodes;
  let channel = firstRow % params.channels;
  let isLastChannel = channel + 1 == params.channels;
  let offsets = at - firstRow * params.nodes;
  let inNext = offsets >= vec4u(params.nodes);
  let nodes = firstRow / params.channels * params.nodes + offsets - vec4u(inNext) * select(params.nodes, 0, isLastChannel);
  let first = min(lane, params.typeCount - 1) * params.channels;
  let own = filters[first + channel];
  let entries = typesAt(nodes) + 256 * vec4u(inNext);
  columns[lane] = own;
  if (firstElement % params.nodes + 1024 > params.nodes) {
    columns[256 + lane] = filters[first + select(channel + 1, 0, isLastChannel)];
  }
  workgroupBarrier();
  return vec4f(columns[entries.x], columns[entries.y], columns[entries.z], columns[entries.w]);
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let first = groupIndex(group) * 1024;
  if (first >= params.size) { return; }
  let vector = first / 4 + lane;
  let at = min(4 * vector + vec4u(0, 1, 2, 3), vec4u(params.size - 1));
  var values = valuesAt(vector, at);
  if (COLUMNS) { values *= factorsByColumns(at, first, lane); } else { values *= factorsAt(at); }
  if (4 * vector < params.size) { out[vector] = Stored(values); }
  let firstBad = min(min(badNodes.x, badNodes.y), min(badNodes.z, badNodes.w));
  if (firstBad != NONE) { reportFault(0, firstBad); }
}
