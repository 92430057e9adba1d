// One workgroup makes all the sweeps of the coarsest level for one load case, with a thread for each node. The level
// fits workgroup memory, so a sweep costs two barriers and not a dispatch.

var<storage, read> load: array<vec3f>;
var<storage, read_write> out: array<vec3f>;

const CASES_PER_THREAD = 1u;

var<workgroup> u: array<vec3f, BOTTOM_NODES>;

fn valuesAt(node: u32, loadCase: u32) -> Values {
  return Values(u[node]);
}

@compute @workgroup_size(BOTTOM_NODES)
fn main(group: Group, @builtin(local_invocation_index) node: u32) {
  let loadCase = groupIndex(group);
  let item = node * CASES + loadCase;
  let updates = isActive(item, params.nodes);
  var own = select(vec3f(), weights[node] * load[item], updates);
  for (var sweep = 1u; sweep < BOTTOM_SWEEPS; sweep++) {
    u[node] = own;
    workgroupBarrier();
    if (updates) {
      own += weights[node] * (load[item] - productAt(coordsOf(node, params.size), loadCase, Values(own))[0]);
    }
    workgroupBarrier();
  }
  if (updates) { out[item] = own; }
}
