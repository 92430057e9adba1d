// One thread takes the step at one node and case. It has the new residual at hand, so it also makes the next V-cycle's
// first sweep, which starts from 0 and needs no neighbours.

@group(0) @binding(1) var<storage, read> direction: array<vec3f>;
@group(0) @binding(2) var<storage, read> product: array<vec3f>;
@group(0) @binding(5) var<storage, read_write> chi: array<vec3f>;
@group(0) @binding(6) var<storage, read_write> residual: array<vec3f>;
@group(0) @binding(7) var<storage, read_write> guess: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = groupIndex(group) * THREADS + lane;
  if (!isLive(item, params.nodes)) { return; }
  let step = cases[item % CASES].step;
  let moved = chi[item] + step * direction[item];
  let left = residual[item] - step * product[item];
  chi[item] = moved;
  residual[item] = left;
  guess[item] = weights[item / CASES] * left;
}
