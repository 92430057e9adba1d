// One thread says whether one sorted pair is the first of its kind. A scan of the answers numbers the distinct pairs.

struct Params { count: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> order: array<u32>;
@group(0) @binding(2) var<storage, read> sortedFirsts: array<u32>;
@group(0) @binding(3) var<storage, read> seconds: array<u32>;
@group(0) @binding(4) var<storage, read_write> heads: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.count) { return; }
  heads[at] = u32(at == 0 || sortedFirsts[at] != sortedFirsts[at - 1] || seconds[order[at]] != seconds[order[at - 1]]);
}
