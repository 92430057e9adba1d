// One thread finds the l1-Jacobi weights of one node, by which a sweep multiplies its residual. They are 0 at a void
// node. The thread also clears its part of the two fields that are read at void neighbours.

var<storage, read_write> weights: array<vec3f>;
var<storage, read_write> guess: array<vec3f>;
var<storage, read_write> output: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let node = groupIndex(group) * THREADS + lane;
  if (node >= params.nodes) { return; }
  for (var item = node; item < params.nodes * CASES; item += params.nodes) {
    if (!FINE) { guess[item] = vec3f(); }
    output[item] = vec3f();
  }

  let coords = coordsOf(node, params.size);
  var magnitudes = vec3f();
  for (var tap = 0u; tap < 27; tap++) {
    let block = blockAt(coords, tapOffset(tap));
    magnitudes += abs(block[0]) + abs(block[1]) + abs(block[2]);
  }
  // A lone node can only move rigidly: its matrix is rounding noise.
  weights[node] = select(vec3f(), RELAXATION / magnitudes, all(magnitudes > vec3f()) && params.nodes > 1);
}
