// One workgroup finishes the dot products of one load case, and works out its scalars: after a V-cycle whether to
// go on and in which direction, after the product how far. The host only follows the log.

struct Params { groups: u32, afterCycle: u32, iteration: u32, logRow: u32, goal: f32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> partials: array<vec2f>; // [groups, 6], from stencil.wgsl
@group(0) @binding(2) var<storage, read_write> cases: array<Case>;
@group(0) @binding(3) var<storage, read_write> log: array<vec2f>; // [rows, 6]: the share, and whether it runs on

alias Floats = vec2f;
const SPLITS = 256u;
const LOADS_AHEAD = 8u;
// A residual that climbs again by this factor has met the rounding floor, and would go on to spoil the answer.
const MOST_REBOUND = 100.0;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

fn judged(before: Case, alignment: f32, squares: f32) -> Case {
  let isFirst = params.iteration == 0;
  let loadSquares = select(before.loadSquares, squares, isFirst);
  let share = select(0, sqrt(squares / loadSquares), loadSquares > 0);
  let kept = select(alignment / before.alignment, 0, isFirst);
  let lowestShare = select(min(before.lowestShare, share), share, isFirst);
  let rebounds = share > MOST_REBOUND * lowestShare;
  return Case(loadSquares, share, lowestShare, alignment, kept, 0, u32(share > params.goal && alignment > 0 && !rebounds));
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let loadCase = groupIndex(group);
  var dots = vec2f();
  for (var first = lane; first < params.groups; first += SPLITS * LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      let row = first + k * SPLITS;
      dots += select(vec2f(), partials[min(row, params.groups - 1) * 6 + loadCase], row < params.groups);
    }
  }
  dots = overSplits(lane, dots);
  if (lane > 0) { return; }

  var own = cases[loadCase];
  if (params.afterCycle == 1) {
    if (own.running == 1) { own = judged(own, dots.x, dots.y); }
    log[params.logRow * 6 + loadCase] = vec2f(own.share, f32(own.running));
  } else {
    own.step = own.alignment / dots.x;
    own.running &= u32(dots.x > 0);
  }
  cases[loadCase] = own;
}
