// One workgroup finishes the dot products of one load case, and computes its scalars: after a V-cycle, beta and whether
// to go on; after the product, alpha. The host only reads the log.

struct Params { groups: u32, afterCycle: u32, iteration: u32, logRow: u32, tolerance: f32 }

var<uniform> params: Params;
var<storage, read> partials: array<vec2f>; // [groups, 6], from stencil.wgsl
var<storage, read_write> cases: array<Case>;
var<storage, read_write> log: array<vec2f>; // [rows, 6]: the residual, and whether the case goes on

alias Floats = vec2f;
const SPLITS = 256u;
const LOADS_AHEAD = 8u;
// A residual that climbs again by this factor has met the rounding floor, and would go on to spoil the answer.
const MAX_RESIDUAL_GROWTH = 100.0;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

fn nextState(before: Case, rho: f32, squares: f32) -> Case {
  let isFirst = params.iteration == 0;
  let loadNormSquared = select(before.loadNormSquared, squares, isFirst);
  let residual = select(0, sqrt(squares / loadNormSquared), loadNormSquared > 0);
  let beta = select(rho / before.rho, 0, isFirst);
  let minResidual = select(min(before.minResidual, residual), residual, isFirst);
  let diverges = residual > MAX_RESIDUAL_GROWTH * minResidual;
  let running = residual > params.tolerance && rho > 0 && !diverges;
  return Case(loadNormSquared, residual, minResidual, rho, beta, 0, u32(running));
}

@compute @workgroup_size(SPLITS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let loadCase = groupIndex(group);
  var dots = vec2f();
  for (var first = lane; first < params.groups; first += SPLITS * LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      let row = first + k * SPLITS;
      dots += select(vec2f(), partials[min(row, params.groups - 1) * CASES + loadCase], row < params.groups);
    }
  }
  dots = overSplits(lane, dots);
  if (lane > 0) { return; }

  var own = cases[loadCase];
  if (params.afterCycle == 1) {
    if (own.running == 1) { own = nextState(own, dots.x, dots.y); }
    log[params.logRow * CASES + loadCase] = vec2f(own.residual, f32(own.running));
  } else {
    own.alpha = own.rho / dots.x;
    own.running &= u32(dots.x > 0);
  }
  cases[loadCase] = own;
}
