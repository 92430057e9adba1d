// One workgroup sums u · gradOut over a span of nodes, for 256 types and a slice of the channels. In each round a
// thread loads one node and marks it under its type; then it adds up the marked nodes of one type, in their order.
// That gives the same bits on every run without a sort.

struct Params { allNodes: u32, nodes: u32, channels: u32, typeCount: u32, slices: u32, spans: u32, rounds: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> u: array<Stored>; // [B, C, nodes]
@group(0) @binding(2) var<storage, read> gradOut: array<Stored>;
@group(0) @binding(3) var<storage, read> types: array<u32>; // a negative type reads as a huge one
@group(0) @binding(4) var<storage, read_write> partials: array<f32>; // [spans, T, C]

const WORDS = 256u / 32;

// The channels of a slice.
alias Products = mat2x4f;

var<workgroup> products: array<Products, 256>;
var<workgroup> marks: array<array<atomic<u32>, 256>, WORDS>; // [word of lanes, type]

fn productsAt(node: u32, firstChannel: u32) -> Products {
  let firstRow = node / params.nodes * params.channels;
  var result = Products();
  for (var k = 0u; k < SLICE; k++) {
    let at = (firstRow + min(firstChannel + k, params.channels - 1)) * params.nodes + node % params.nodes;
    result[k / 4][k % 4] = f32(u[at]) * f32(gradOut[at]);
  }
  return result;
}

// Also clears the marks.
fn sumOfMarked(lane: u32) -> Products {
  var sum = Products();
  for (var word = 0u; word < WORDS; word++) {
    for (var left = atomicExchange(&marks[word][lane], 0); left != 0; left &= left - 1) {
      sum += products[32 * word + firstTrailingBit(left)];
    }
  }
  return sum;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let firstChannel = groupIndex(group) % params.slices * SLICE;
  let span = groupIndex(group) / params.slices % params.spans;
  let firstType = groupIndex(group) / params.slices / params.spans * 256;

  var sum = Products();
  let end = min((span + 1) * params.rounds * 256, params.allNodes);
  for (var first = span * params.rounds * 256; first < end; first += 256) {
    let node = min(first + lane, end - 1);
    let nodeType = types[node];
    products[lane] = productsAt(node, firstChannel);
    if (nodeType >= params.typeCount) { reportFault(0, node); }
    if (first + lane < end && nodeType - firstType < 256) {
      atomicOr(&marks[lane / 32][nodeType - firstType], 1u << (lane % 32));
    }
    workgroupBarrier();
    sum += sumOfMarked(lane);
    workgroupBarrier();
  }

  if (firstType + lane >= params.typeCount) { return; }
  let row = span * params.typeCount + firstType + lane;
  for (var k = 0u; k < SLICE; k++) {
    if (firstChannel + k < params.channels) { partials[row * params.channels + firstChannel + k] = sum[k / 4][k % 4]; }
  }
}
