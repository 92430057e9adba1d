// One thread multiplies the matrix by u at one node and case in each turn, and makes of that what the job asks.
// On the FINE level, a workgroup also leaves its part of the dot products that conjugate gradients need next.

@group(0) @binding(5) var<storage, read> u: array<vec3f>;
@group(0) @binding(6) var<storage, read> load: array<vec3f>;
@group(0) @binding(7) var<storage, read_write> out: array<vec3f>;
@group(0) @binding(8) var<storage, read_write> partials: array<vec2f>; // [workgroups, CASES]

const PRODUCT = 0u; // dots: u · out
const RESIDUAL = 1u;
const SWEEP = 2u; // dots: load · out, load · load

var<workgroup> threadDots: array<vec2f, select(1, THREADS, FINE)>;

fn valueAt(node: u32, loadCase: u32) -> vec3f {
  return u[node * CASES + loadCase];
}

fn work(item: u32) -> vec2f {
  let product = productAt(item / CASES, item % CASES);
  if (params.job == PRODUCT) {
    out[item] = product;
    return vec2f(dot(u[item], product), 0);
  }
  let own = load[item];
  let result = select(own - product, fma(weights[item / CASES], own - product, u[item]), params.job == SWEEP);
  out[item] = result;
  return vec2f(dot(own, result), dot(own, own));
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let first = groupIndex(group) * params.turns * THREADS;
  if (first >= params.nodes * CASES) { return; }
  var dots = vec2f();
  for (var turn = 0u; turn < params.turns; turn++) {
    let item = first + turn * THREADS + lane;
    if (isLive(item, params.nodes)) { dots += work(item); }
  }
  if (!FINE || params.job == RESIDUAL) { return; }

  threadDots[lane] = dots;
  workgroupBarrier();
  if (lane >= CASES) { return; }
  for (var node = 1u; node < THREADS / CASES; node++) { dots += threadDots[node * CASES + lane]; }
  partials[groupIndex(group) * CASES + lane] = dots;
}
