// Tries every whole vector within SEARCH_RADIUS of each pixel's own. This finds large motion at the coarsest level,
// and at the next ones the small, fast objects that the level before was too coarse to show. These levels have too
// few pixels to fill a GPU, so SEARCH_LANES threads share each pixel's candidates.

struct Params { batch: u32, height: u32, width: u32 }
var<uniform> params: Params;
var<storage, read> flow: array<vec2f>;
var<storage, read_write> out: array<vec2f>;

const SIDE = 2 * SEARCH_RADIUS + 1;
const CANDIDATE_BITS = 10u;

// Each pixel's best key: the gain over its own vector in fixed point, above the candidate's number.
var<workgroup> winners: array<atomic<u32>, SEARCH_TILE * SEARCH_TILE>;

fn candidate(own: vec2f, k: u32) -> vec2f {
  return round(own) + vec2f(inSquare(k, SIDE)) - f32(SEARCH_RADIUS);
}

@compute @workgroup_size(SEARCH_TILE * SEARCH_TILE * SEARCH_LANES)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let slot = lane / SEARCH_LANES;
  let at = enterTile(group, SEARCH_TILE) + inSquare(slot, SEARCH_TILE);
  var own = vec2f(0.0);
  if (exists(at)) {
    own = flow[indexOf(at)];
    let toBeat = matchCost(at, own, false) - JUMP_COST;
    var best = 0u;
    for (var k = lane % SEARCH_LANES; k < SIDE * SIDE; k += SEARCH_LANES) {
      let vector = candidate(own, k);
      if (!isInFrame(vec2f(at) + vector)) { continue; }
      let gain = toBeat - matchCost(at, vector, true) - DISTANCE_COST * distance(vector, own);
      if (gain > 0.0) { best = max(best, (u32(gain * 65536.0) << CANDIDATE_BITS) | k); }
    }
    atomicMax(&winners[slot], best);
  }
  workgroupBarrier();
  if (!exists(at) || lane % SEARCH_LANES != 0) { return; }
  let winner = atomicLoad(&winners[slot]);
  out[indexOf(at)] = select(candidate(own, winner % (1u << CANDIDATE_BITS)), own, winner == 0);
}
