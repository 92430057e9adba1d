// One thread finds what a sweep multiplies one node's residual by: see RELAXATION. It is 0 at a void node.
// It also clears its share of the two fields that are read at void neighbours.

@group(0) @binding(3) var<storage, read_write> weights: array<vec3f>;
@group(0) @binding(4) var<storage, read_write> guess: array<vec3f>;
@group(0) @binding(5) var<storage, read_write> answer: array<vec3f>;

const RELAXATION = f32(RELAXATION_PERCENT) / 100;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let node = groupIndex(group) * THREADS + lane;
  if (node >= params.nodes) { return; }
  for (var item = node; item < params.nodes * CASES; item += params.nodes) {
    if (!FINE) { guess[item] = vec3f(); }
    answer[item] = vec3f();
  }

  let place = placeOf(node, params.size);
  var magnitudes = vec3f();
  for (var tap = 0u; tap < 27; tap++) {
    let block = blockAt(place, tapOffset(tap));
    magnitudes += abs(block[0]) + abs(block[1]) + abs(block[2]);
  }
  // A lone node can only move rigidly: its matrix is rounding noise.
  weights[node] = select(vec3f(), RELAXATION / magnitudes, all(magnitudes > vec3f()) && params.nodes > 1);
}
