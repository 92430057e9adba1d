// One thread looks up the load of one node and case, which is the first residual, and makes the first sweep.

@group(0) @binding(1) var<storage, read> weights: array<vec3f>;
@group(0) @binding(2) var<storage, read> types: array<u32>;
@group(0) @binding(3) var<storage, read> loads: array<array<f32, 3>>; // [256, CASES]
@group(0) @binding(4) var<storage, read_write> residual: array<vec3f>;
@group(0) @binding(5) var<storage, read_write> guess: array<vec3f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  if (item >= params.nodes * CASES) { return; }
  let load = loads[types[item / CASES] * CASES + item % CASES];
  residual[item] = vec3f(load[0], load[1], load[2]);
  guess[item] = weights[item / CASES] * residual[item];
}
