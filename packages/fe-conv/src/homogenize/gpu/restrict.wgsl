// One thread gathers the load of one coarse node and case from the residuals round it, and makes the first sweep.
// `weights` are the coarse level's.

@group(0) @binding(1) var<storage, read> residual: array<vec3f>;
@group(0) @binding(2) var<storage, read_write> coarseLoad: array<vec3f>;
@group(0) @binding(5) var<storage, read_write> coarseGuess: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  if (!isLive(item, params.coarseNodes)) { return; }
  let coarsePlace = placeOf(item / CASES, params.coarseSize);
  let centre = finePlaceOf(coarsePlace);
  var sum = vec3f();
  for (var tap = 0u; tap < 27; tap++) {
    let node = indexOf(stepped(centre, tapOffset(tap), params.size), params.size);
    sum += volumeOf(hats(coarsePlace, vec3i(), tapOffset(tap))) * residual[node * CASES + item % CASES];
  }
  coarseLoad[item] = sum;
  coarseGuess[item] = weights[item / CASES] * sum;
}
