// One thread says whether one sorted pair is the first of its block.

struct Params { pairs: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> order: array<u32>;
@group(0) @binding(2) var<storage, read> sources: array<u32>; // sorted
@group(0) @binding(3) var<storage, read> targets: array<u32>; // by pair
@group(0) @binding(4) var<storage, read_write> heads: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.pairs) { return; }
  heads[at] = u32(at == 0 || sources[at] != sources[at - 1] || targets[order[at]] != targets[order[at - 1]]);
}
