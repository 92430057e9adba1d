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
alias Sums = array<vec4f, QUADS>;

var<workgroup> products: array<array<vec4f, 256>, QUADS>;
var<workgroup> marks: array<array<atomic<u32>, 256>, WORDS>; // [word of lanes, type]

fn productsAt(node: u32, firstChannel: u32) -> vec4f {
  let channels = min(firstChannel + vec4u(0, 1, 2, 3), vec4u(params.channels - 1));
  let at = (node / params.nodes * params.channels + channels) * params.nodes + node % params.nodes;
  return vec4f(vec4(u[at.x], u[at.y], u[at.z], u[at.w])) * vec4f(vec4(gradOut[at.x], gradOut[at.y], gradOut[at.z], gradOut[at.w]));
}

// Also clears the marks.
fn sumOfMarked(lane: u32) -> Sums {
  var sums = Sums();
  for (var word = 0u; word < WORDS; word++) {
    for (var left = atomicExchange(&marks[word][lane], 0); left != 0; left &= left - 1) {
      for (var quad = 0u; quad < QUADS; quad++) { sums[quad] += products[quad][32 * word + firstTrailingBit(left)]; }
    }
  }
  return sums;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let firstChannel = groupIndex(group) % params.slices * 4 * QUADS;
  let span = groupIndex(group) / params.slices % params.spans;
  let firstType = groupIndex(group) / params.slices / params.spans * 256;

  var sums = Sums();
  let end = min((span + 1) * params.rounds * 256, params.allNodes);
  for (var first = span * params.rounds * 256; first < end; first += 256) {
    let node = min(first + lane, end - 1);
    let nodeType = types[node];
    for (var quad = 0u; quad < QUADS; quad++) { products[quad][lane] = productsAt(node, firstChannel + 4 * quad); }
    if (nodeType >= params.typeCount) { reportFault(0, node); }
    if (first + lane < end && nodeType - firstType < 256) {
      atomicOr(&marks[lane / 32][nodeType - firstType], 1u << (lane % 32));
    }
    workgroupBarrier();
    let marked = sumOfMarked(lane);
    for (var quad = 0u; quad < QUADS; quad++) { sums[quad] += marked[quad]; }
    workgroupBarrier();
  }

  // Through workgroup memory, so that neighbouring threads store neighbouring channels.
  for (var quad = 0u; quad < QUADS; quad++) { products[quad][lane] = sums[quad]; }
  workgroupBarrier();
  for (var item = lane; item < 256 * 4 * QUADS; item += 256) {
    let row = item / (4 * QUADS);
    let k = item % (4 * QUADS);
    if (firstType + row < params.typeCount && firstChannel + k < params.channels) {
      partials[(span * params.typeCount + firstType + row) * params.channels + firstChannel + k] = products[k / 4][row][k % 4];
    }
  }
}
