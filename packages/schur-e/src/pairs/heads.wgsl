// One thread writes the head flag of one sorted pair: 1 if it differs from the pair before. A scan of the flags then
// numbers the distinct pairs.

struct Params { count: u32 }

var<uniform> params: Params;
var<storage, read> order: array<u32>;
var<storage, read> sortedFirsts: array<u32>;
var<storage, read> seconds: array<u32>;
var<storage, read_write> heads: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * THREADS + lane;
  if (at >= params.count) { return; }
  heads[at] = u32(at == 0 || sortedFirsts[at] != sortedFirsts[at - 1] || seconds[order[at]] != seconds[order[at - 1]]);
}
