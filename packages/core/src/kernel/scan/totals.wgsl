// One workgroup adds up one span of the counts, its threads striding so that their loads coalesce. With these totals,
// scan.wgsl can scan every span at once.

struct Params { count: u32, span: u32 }

var<uniform> params: Params;
var<storage, read> counts: array<u32>;
var<storage, read_write> totals: array<u32>;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let begin = group.x * params.span;
  let end = min(begin + params.span, params.count);
  var sum = 0u;
  for (var i = begin + lane; i < end; i += 256) { sum += counts[i]; }
  let total = workgroupScan(lane, sum).total;
  if (lane == 0) { totals[group.x] = total; }
}
