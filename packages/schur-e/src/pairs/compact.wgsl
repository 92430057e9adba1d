// One thread records the sorted position of one pair, and writes the pair out if it is a head.

struct Params { count: u32 }

var<uniform> params: Params;
var<storage, read> order: array<u32>;
var<storage, read> sortedFirsts: array<u32>;
var<storage, read> seconds: array<u32>;
var<storage, read> headsBefore: array<u32>;
var<storage, read_write> positions: array<u32>;
var<storage, read_write> pairs: array<vec2u>;
var<storage, read_write> keptFirsts: array<u32>;
var<storage, read_write> keptSeconds: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * THREADS + lane;
  if (at >= params.count) { return; }
  positions[order[at]] = at;
  let kept = headsBefore[at];
  if (headsBefore[at + 1] == kept) { return; }
  let pair = vec2u(sortedFirsts[at], seconds[order[at]]);
  pairs[kept] = pair;
  keptFirsts[kept] = pair.x;
  keptSeconds[kept] = pair.y;
}
