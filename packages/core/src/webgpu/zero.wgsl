// One thread clears 16 bytes. Unlike clearBuffer, a kernel leaves the compute pass open.

struct Params { count: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read_write> words: array<vec4u>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let i = groupIndex(group) * 256 + lane;
  if (i < params.count) { words[i] = vec4u(); }
}
