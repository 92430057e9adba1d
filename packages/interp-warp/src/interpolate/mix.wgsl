// One thread blends up to four elements of two frames. At t = 0 it copies the first, which a blend would not do for an
// infinity.

struct Params { count: u32, t: f32 }

var<uniform> params: Params;
var<storage, read> first: array<Floats>;
var<storage, read> second: array<Floats>;
var<storage, read_write> out: array<Floats>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let i = groupIndex(group) * THREADS + lane;
  if (i < params.count) { out[i] = select(mix(first[i], second[i], params.t), first[i], params.t == 0); }
}
