// One thread clears 16 bytes. Unlike clearBuffer, a kernel leaves the compute pass open.

struct Params { count: u32 }

var<uniform> params: Params;
var<storage, read_write> words: array<vec4u>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let i = groupIndex(group) * THREADS + lane;
  if (i < params.count) { words[i] = vec4u(); }
}
