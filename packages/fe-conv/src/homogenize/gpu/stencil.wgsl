// One thread multiplies the matrix by u at one node of a tile, in SHARERS of the cases, and makes of that what the job
// asks. One workgroup takes a few tiles in turn. On the FINE level it also leaves its part of the dot products that
// conjugate gradients need next.

@group(0) @binding(5) var<storage, read> u: array<vec3f>;
@group(0) @binding(6) var<storage, read> load: array<vec3f>;
@group(0) @binding(7) var<storage, read_write> out: array<vec3f>;
@group(0) @binding(8) var<storage, read_write> partials: array<vec2f>; // [workgroups, CASES]

const PRODUCT = 0u; // dots: u · out
const RESIDUAL = 1u;
const SWEEP = 2u; // dots: load · out, load · load

// The threads of a node take its cases in turn, so that their loads lie side by side.
const TEAM = CASES / SHARERS;

var<workgroup> threadDots: array<array<vec2f, NODES * TEAM>, SHARERS>;

fn valuesAt(node: u32, firstCase: u32) -> Values {
  var values = Values();
  for (var k = 0u; k < SHARERS; k++) { values[k] = u[node * CASES + firstCase + k * TEAM]; }
  return values;
}

fn finish(item: u32, own: vec3f, product: vec3f) -> vec2f {
  if (params.job == PRODUCT) {
    out[item] = product;
    return vec2f(dot(own, product), 0);
  }
  let wanted = load[item];
  let result = select(wanted - product, fma(weights[item / CASES], wanted - product, own), params.job == SWEEP);
  out[item] = result;
  return vec2f(dot(wanted, result), dot(wanted, wanted));
}

@compute @workgroup_size(NODES * TEAM)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let span = params.tile * vec3u(params.turns, 1, 1);
  let corner = placeOf(groupIndex(group), (params.size + span - 1) / span) * span;
  if (corner.x >= params.size.x) { return; }
  let first = corner + placeOf(lane / TEAM, params.tile);
  let firstCase = lane % TEAM;
  var running = 0u;
  for (var k = 0u; k < SHARERS; k++) { running |= cases[firstCase + k * TEAM].running; }

  var dots = array<vec2f, SHARERS>();
  for (var turn = 0u; turn < params.turns; turn++) {
    let place = first + vec3u(turn * params.tile.x, 0, 0);
    let node = indexOf(place, params.size);
    if (any(place >= params.size) | (weights[node].x == 0) | (running == 0)) { continue; }
    let own = valuesAt(node, firstCase);
    let products = productAt(place, firstCase, own);
    for (var k = 0u; k < SHARERS; k++) { dots[k] += finish(node * CASES + firstCase + k * TEAM, own[k], products[k]); }
  }
  if (!FINE || params.job == RESIDUAL) { return; }

  for (var k = 0u; k < SHARERS; k++) { threadDots[k][lane] = dots[k]; }
  workgroupBarrier();
  if (lane >= CASES) { return; }
  var sum = vec2f();
  for (var node = 0u; node < NODES; node++) { sum += threadDots[lane / TEAM][node * TEAM + lane % TEAM]; }
  partials[groupIndex(group) * CASES + lane] = sum;
}
