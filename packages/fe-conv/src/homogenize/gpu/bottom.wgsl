// One workgroup makes all the sweeps of the coarsest level for one load case, with a thread for each node. The level
// fits workgroup memory, so a sweep costs two barriers and not a dispatch.

@group(0) @binding(5) var<storage, read> load: array<vec3f>;
@group(0) @binding(6) var<storage, read_write> out: array<vec3f>;

const SHARERS = 1u;

var<workgroup> u: array<vec3f, MOST_NODES>;

fn valuesAt(node: u32, loadCase: u32) -> Values {
  return Values(u[node]);
}

@compute @workgroup_size(MOST_NODES)
fn main(group: Group, @builtin(local_invocation_index) node: u32) {
  let loadCase = groupIndex(group);
  let item = node * CASES + loadCase;
  let live = isLive(item, params.nodes);
  var own = select(vec3f(), weights[node] * load[item], live);
  for (var sweep = 1u; sweep < SWEEPS; sweep++) {
    u[node] = own;
    workgroupBarrier();
    if (live) { own += weights[node] * (load[item] - productAt(placeOf(node, params.size), loadCase, Values(own))[0]); }
    workgroupBarrier();
  }
  if (live) { out[item] = own; }
}
