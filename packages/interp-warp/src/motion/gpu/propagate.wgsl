// Each pixel takes the best of nine vectors: its own, and those of its neighbors at distance `spacing`. The cost is
// the match plus the disagreement with the nine, so where they match alike this is a weighted median filter.

struct Params { batch: u32, height: u32, width: u32, spacing: i32 }
var<uniform> params: Params;
var<storage, read> flow: array<vec2f>;
var<storage, read_write> out: array<vec2f>;

// Neighbor 0 is the pixel itself.
fn neighbor(at: vec2i, k: u32) -> vec2i {
  return at + params.spacing * (inSquare((k + 4) % 9, 3u) - 1);
}

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = enterTile(group, TILE) + inSquare(lane, TILE);
  if (!exists(at)) { return; }
  let own = flow[indexOf(at)];
  var vectors = array<vec2f, 9>();
  var weights = array<f32, 9>();
  var totalWeight = 0.0;
  // A bit for each candidate that needs a match of its own. In smooth flow there is none.
  var distinct = 0u;
  for (var k = 0u; k < 9; k++) {
    vectors[k] = flow[indexOf(neighbor(at, k))];
    weights[k] = exp(-f32(NEIGHBOR_FALLOFF) * distance(color0(neighbor(at, k)), color0(at)));
    totalWeight += weights[k];
    distinct |= u32(distance(vectors[k], own) > SAME_VECTOR + SAME_SLOPE * f32(params.spacing)) << k;
  }
  if (distinct != 0) { distinct |= 1u; }

  var ownMatch = 0.0;
  var best = own;
  var lowest = 1e9;
  for (var k = 0u; k < 9; k++) {
    // Loading it again keeps the arrays' indices constant.
    let vector = flow[indexOf(neighbor(at, k))];
    var cost = ownMatch;
    if (((distinct >> k) & 1) != 0) { cost = matchCost(at, vector, false); }
    if (k == 0) { ownMatch = cost; }
    var disagreement = 0.0;
    for (var j = 0u; j < 9; j++) {
      disagreement += weights[j] * min(distance(vector, vectors[j]), f32(MAX_DISAGREEMENT));
    }
    cost += DISAGREEMENT_COST * disagreement / totalWeight;
    if (cost < lowest) {
      lowest = cost;
      best = vector;
    }
  }
  out[indexOf(at)] = best;
}
