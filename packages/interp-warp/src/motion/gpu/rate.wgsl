// Gives each vector of one direction its priority, in 0..1, and its uncertainty. Where a well-matched, fast vector collides
// with a slow one, it is usually that of an object that passes in front of the background.

struct Params { batch: u32, height: u32, width: u32, direction: u32 }
var<uniform> params: Params;
var<storage, read_write> ratings: array<u32>;

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = enterTile(group, TILE) + inSquare(lane, TILE);
  if (!exists(at)) { return; }
  let vector = flow[indexOf(at)];
  let uncertainty = log(1.0 + roundTripError(at, vector) / f32(ROUND_TRIP_UNIT));
  let merit = f32(PRIORITY_SPEED) * log(1.0 + length(vector)) - f32(PRIORITY_UNCERTAINTY) * uncertainty
    - f32(PRIORITY_COST) * (matchCost(at, vector, false) - log(NOISE));
  let priority = 0.5 + 0.5 * merit / (4.0 + abs(merit));
  ratings[2 * indexOf(at) + params.direction] = pack2x16float(vec2f(priority, uncertainty));
}
