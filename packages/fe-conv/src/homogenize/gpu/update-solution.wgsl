// One thread updates the solution and the residual at one node and load case. It has the new residual at hand, so it
// also makes the next V-cycle's first sweep, which starts from 0 and needs no neighbours.

var<storage, read> direction: array<vec3f>;
var<storage, read> product: array<vec3f>;
var<storage, read_write> chi: array<vec3f>;
var<storage, read_write> residual: array<vec3f>;
var<storage, read_write> guess: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = groupIndex(group) * THREADS + lane;
  if (!isActive(item, params.nodes)) { return; }
  let alpha = cases[item % CASES].alpha;
  let nextChi = chi[item] + alpha * direction[item];
  let nextResidual = residual[item] - alpha * product[item];
  chi[item] = nextChi;
  residual[item] = nextResidual;
  guess[item] = weights[item / CASES] * nextResidual;
}
