// One thread multiplies the matrix by u at one node of a tile, in CASES_PER_THREAD load cases. By the mode, it stores
// that product, the residual, or u after a Jacobi sweep. One workgroup takes a few tiles in sequence. On the FINE level
// it also leaves its part of the dot products that conjugate gradients need next.

var<storage, read> u: array<vec3f>;
var<storage, read> load: array<vec3f>;
var<storage, read_write> out: array<vec3f>;
var<storage, read_write> partials: array<vec2f>; // [workgroups, CASES]

// A node's threads interleave its load cases, so that their loads coalesce.
const THREADS_PER_NODE = CASES / CASES_PER_THREAD;

var<workgroup> threadDots: array<array<vec2f, TILE_NODES * THREADS_PER_NODE>, CASES_PER_THREAD>;

fn valuesAt(node: u32, firstCase: u32) -> Values {
  var values = Values();
  for (var k = 0u; k < CASES_PER_THREAD; k++) { values[k] = u[node * CASES + firstCase + k * THREADS_PER_NODE]; }
  return values;
}

// Stores what the mode asks for, and returns the terms of its dot products: u · out for PRODUCT, and load · out and
// load · load for SWEEP.
fn finish(item: u32, own: vec3f, product: vec3f) -> vec2f {
  if (params.mode == PRODUCT) {
    out[item] = product;
    return vec2f(dot(own, product), 0);
  }
  let rhs = load[item];
  let result = select(rhs - product, fma(weights[item / CASES], rhs - product, own), params.mode == SWEEP);
  out[item] = result;
  return vec2f(dot(rhs, result), dot(rhs, rhs));
}

@compute @workgroup_size(TILE_NODES * THREADS_PER_NODE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let span = params.tile * vec3u(params.tilesPerWorkgroup, 1, 1);
  let corner = coordsOf(groupIndex(group), (params.size + span - 1) / span) * span;
  if (corner.x >= params.size.x) { return; }
  let first = corner + coordsOf(lane / THREADS_PER_NODE, params.tile);
  let firstCase = lane % THREADS_PER_NODE;
  var running = 0u;
  for (var k = 0u; k < CASES_PER_THREAD; k++) { running |= cases[firstCase + k * THREADS_PER_NODE].running; }

  var dots = array<vec2f, CASES_PER_THREAD>();
  for (var tile = 0u; tile < params.tilesPerWorkgroup; tile++) {
    let coords = first + vec3u(tile * params.tile.x, 0, 0);
    let node = indexOf(coords, params.size);
    if (any(coords >= params.size) | (weights[node].x == 0) | (running == 0)) { continue; }
    let own = valuesAt(node, firstCase);
    let products = productAt(coords, firstCase, own);
    for (var k = 0u; k < CASES_PER_THREAD; k++) {
      dots[k] += finish(node * CASES + firstCase + k * THREADS_PER_NODE, own[k], products[k]);
    }
  }
  if (!FINE || params.mode == RESIDUAL) { return; }

  for (var k = 0u; k < CASES_PER_THREAD; k++) { threadDots[k][lane] = dots[k]; }
  workgroupBarrier();
  if (lane >= CASES) { return; }
  var sum = vec2f();
  for (var node = 0u; node < TILE_NODES; node++) {
    sum += threadDots[lane / THREADS_PER_NODE][node * THREADS_PER_NODE + lane % THREADS_PER_NODE];
  }
  partials[groupIndex(group) * CASES + lane] = sum;
}
