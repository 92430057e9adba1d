// One thread computes a run of nodes along x, in up to six load cases. It marches from plane to plane, so each value
// that it loads serves three of its nodes, and each weight serves all its cases. Neighbouring threads lie along z.

struct Params { size: vec3u, typeCount: u32, cases: u32, slices: u32, run: u32, threads: u32 }

var<uniform> params: Params;
var<storage, read> packed: array<vec4f>;
var<storage, read> types: array<u32>; // [B, nodes]; a negative type reads as a huge one
var<storage, read> field: array<f32>; // [B, cases, 3, nodes]
var<storage, read_write> out: array<f32>;

alias Values = array<vec3f, CASES>;

// The load cases are split into slices of CASES. The last slice is moved back to fit, and does not store the cases that
// it shares with the one before.
struct Task { item: u32, firstCase: u32, firstStored: u32 }

// A neighbour has its values and, for the adjoint, its type.
struct Neighbour { values: Values, nodeType: u32 }

fn nodeCount() -> u32 {
  return params.size.x * params.size.y * params.size.z;
}

fn typeAt(task: Task, node: u32) -> u32 {
  return min(types[task.item * nodeCount() + node], params.typeCount - 1);
}

fn channelsAt(task: Task, loadCase: u32, node: u32) -> vec3u {
  let first = 3 * (task.item * params.cases + task.firstCase) * nodeCount() + node;
  return first + (3 * loadCase + vec3u(0, 1, 2)) * nodeCount();
}

fn neighbourAt(task: Task, coords: vec3u, step: vec3i) -> Neighbour {
  let node = indexOf(stepped(coords, step, params.size), params.size);
  let present = !OPEN || isInside(coords, step, params.size);
  var neighbour = Neighbour();
  for (var l = 0u; l < CASES; l++) {
    let at = channelsAt(task, l, node);
    neighbour.values[l] = select(vec3f(), vec3f(field[at.x], field[at.y], field[at.z]), present);
  }
  if (ADJOINT) { neighbour.nodeType = typeAt(task, node); }
  return neighbour;
}

fn blockAt(nodeType: u32, line: u32, step: u32) -> mat3x3f {
  if (!PACKED) { return unpackedBlock(nodeType, line, step); }
  let a = packed[packedAt(nodeType, line, 2 * step)];
  let b = packed[packedAt(nodeType, line, 2 * step + 1)];
  return mat3x3f(a.xyz, b.xyz, vec3f(a.w, b.w, packed[packedAt(nodeType, line, 6)][step]));
}

fn addNeighbour(sums: ptr<function, Values>, ownType: u32, line: u32, step: u32, neighbour: Neighbour) {
  let block = blockAt(select(ownType, neighbour.nodeType, ADJOINT), line, step);
  for (var l = 0u; l < CASES; l++) { (*sums)[l] = plusProduct((*sums)[l], block, neighbour.values[l]); }
}

fn addLine(sums: ptr<function, Values>, ownType: u32, line: u32, neighbours: array<Neighbour, 3>) {
  addNeighbour(sums, ownType, line, 0, neighbours[0]);
  addNeighbour(sums, ownType, line, 1, neighbours[1]);
  addNeighbour(sums, ownType, line, 2, neighbours[2]);
}

fn store(task: Task, node: u32, sums: Values) {
  let element = task.item * nodeCount() + node;
  if (types[element] >= params.typeCount) { reportFault(0, element); }
  for (var l = 0u; l < CASES; l++) {
    if (task.firstCase + l < task.firstStored) { continue; }
    let at = channelsAt(task, l, node);
    out[at.x] = sums[l].x;
    out[at.y] = sums[l].y;
    out[at.z] = sums[l].z;
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * THREADS + lane;
  if (thread >= params.threads) { return; }
  let size = params.size;
  let runs = (size.x + params.run - 1) / params.run;
  let own = coordsOf(thread, size);
  let firstStored = own.x / runs % params.slices * CASES;
  let task = Task(own.x / runs / params.slices, min(firstStored, params.cases - CASES), firstStored);
  let begin = own.x % runs * params.run;
  let end = min(begin + params.run, size.x);

  // These accumulate the nodes before, in and after the plane that is being read.
  var behind = Values();
  var current = Values();
  var ahead = Values();
  var ownTypes = vec3u();
  for (var next = begin; next < end + 2; next++) {
    let coords = vec3u(min(next, end - 1), own.yz);
    let toPlane = i32(next - coords.x) - 1;
    ownTypes = vec3u(ownTypes.yz, typeAt(task, indexOf(coords, size)));
    for (var y = 0u; y < 3; y++) {
      let neighbours = array(
        neighbourAt(task, coords, vec3i(toPlane, i32(y) - 1, -1)),
        neighbourAt(task, coords, vec3i(toPlane, i32(y) - 1, 0)),
        neighbourAt(task, coords, vec3i(toPlane, i32(y) - 1, 1)),
      );
      if (next < end) { addLine(&ahead, ownTypes.z, 3 * y, neighbours); }
      if (next > begin && next <= end) { addLine(&current, ownTypes.y, 3 * y + 1, neighbours); }
      if (next > begin + 1) { addLine(&behind, ownTypes.x, 3 * y + 2, neighbours); }
    }
    if (next > begin + 1) { store(task, indexOf(vec3u(next - 2, own.yz), size), behind); }
    behind = current;
    current = ahead;
    ahead = Values();
  }
}
