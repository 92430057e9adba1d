// One thread finds the load of one node and case, which is the first residual, and makes the first sweep. The forces of
// the voxels round a node cancel except at faces between the materials, so it only counts those.

var<storage, read> weights: array<vec3f>;
var<storage, read> types: array<u32>;
var<storage, read> faceLoads: array<array<f32, CASES * 3>, 3>; // the load on a quarter face, by axis
var<storage, read_write> residual: array<vec3f>;
var<storage, read_write> guess: array<vec3f>;
var<storage, read_write> direction: array<vec3f>;
var<storage, read_write> chi: array<vec3f>;

// For each axis, these are the bits of a type whose voxels lie before the node.
const BEFORE = vec3u(0x55, 0x33, 0x0f);

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = groupIndex(group) * THREADS + lane;
  if (item >= params.nodes * CASES) { return; }
  let nodeType = vec3u(types[item / CASES]);
  let faces = vec3f(countOneBits(nodeType & BEFORE)) - vec3f(countOneBits(nodeType & ~BEFORE));
  let at = item % CASES * 3;
  var load = vec3f();
  for (var axis = 0u; axis < 3; axis++) {
    load += faces[axis] * vec3f(faceLoads[axis][at], faceLoads[axis][at + 1], faceLoads[axis][at + 2]);
  }
  residual[item] = load;
  guess[item] = weights[item / CASES] * load;
  direction[item] = vec3f();
  chi[item] = vec3f();
}
