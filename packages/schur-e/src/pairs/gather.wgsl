// The pairs have been sorted by their second number. One thread gathers the first number of one, as the next sort's
// key.

struct Params { count: u32 }

var<uniform> params: Params;
var<storage, read> order: array<u32>;
var<storage, read> firsts: array<u32>;
var<storage, read_write> keys: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * THREADS + lane;
  if (at < params.count) { keys[at] = firsts[order[at]]; }
}
