// One thread scales up to four components of a flow. Unknown ones, beyond 1e9 or NaN, keep their bits.

struct Params { count: u32, factor: f32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> flow: array<Ints>;
@group(0) @binding(2) var<storage, read_write> out: array<Ints>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let i = groupIndex(group) * 256 + lane;
  if (i >= params.count) { return; }
  let known = (flow[i] & Ints(0x7fffffff)) <= Ints(bitcast<i32>(1e9f));
  out[i] = select(flow[i], bitcast<Ints>(params.factor * bitcast<Floats>(flow[i])), known);
}
