// One thread tells one pair where it was sorted to, and keeps it if it is the first of its kind.

struct Params { count: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> order: array<u32>;
@group(0) @binding(2) var<storage, read> sortedFirsts: array<u32>;
@group(0) @binding(3) var<storage, read> seconds: array<u32>;
@group(0) @binding(4) var<storage, read> headsBefore: array<u32>;
@group(0) @binding(5) var<storage, read_write> positions: array<u32>;
@group(0) @binding(6) var<storage, read_write> pairs: array<vec2u>;
@group(0) @binding(7) var<storage, read_write> keptFirsts: array<u32>;
@group(0) @binding(8) var<storage, read_write> keptSeconds: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.count) { return; }
  positions[order[at]] = at;
  let kept = headsBefore[at];
  if (headsBefore[at + 1] == kept) { return; }
  let pair = vec2u(sortedFirsts[at], seconds[order[at]]);
  pairs[kept] = pair;
  keptFirsts[kept] = pair.x;
  keptSeconds[kept] = pair.y;
}
