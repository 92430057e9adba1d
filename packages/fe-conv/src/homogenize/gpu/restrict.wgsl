// One thread gathers the load of one coarse node and case from the residuals round it, and makes the first sweep.
// `weights` are the coarse level's.

var<storage, read> residual: array<vec3f>;
var<storage, read_write> coarseLoad: array<vec3f>;
var<storage, read_write> coarseGuess: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = groupIndex(group) * THREADS + lane;
  if (!isActive(item, params.coarseNodes)) { return; }
  let coarseCoords = coordsOf(item / CASES, params.coarseSize);
  let centre = fineCoordsOf(coarseCoords);
  var sum = vec3f();
  for (var x = -1; x <= 1; x++) {
    for (var y = -1; y <= 1; y++) {
      for (var z = -1; z <= 1; z++) {
        let node = indexOf(stepped(centre, vec3i(x, y, z), params.size), params.size);
        sum += productOf(hatValues(coarseCoords, vec3i(), vec3i(x, y, z))) * residual[node * CASES + item % CASES];
      }
    }
  }
  coarseLoad[item] = sum;
  coarseGuess[item] = weights[item / CASES] * sum;
}
