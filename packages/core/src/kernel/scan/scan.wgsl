// One workgroup scans one span, a tile at a time; one thread takes RUN neighbours of a tile. There are few
// spans, so each workgroup adds up the totals before its own rather than wait for another dispatch.

struct Params { count: u32, span: u32 }

var<uniform> params: Params;
var<storage, read> counts: array<u32>;
var<storage, read> totals: array<u32>;
var<storage, read_write> sums: array<u32>; // count + 1

const RUN = TILE / 256;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  var earlier = 0u;
  for (var span = lane; span < group.x; span += 256) { earlier += totals[span]; }
  var carry = workgroupScan(lane, earlier).total;

  let begin = group.x * params.span;
  let end = min(begin + params.span, params.count + 1);
  for (var tile = begin; tile < end; tile += TILE) {
    let first = tile + lane * RUN;
    var within = array<u32, RUN>();
    var sum = 0u;
    for (var k = 0u; k < RUN; k++) {
      within[k] = sum;
      if (first + k < params.count) { sum += counts[first + k]; }
    }
    let prefix = workgroupScan(lane, sum);
    for (var k = 0u; k < RUN; k++) {
      if (first + k < end) { sums[first + k] = carry + prefix.before + within[k]; }
    }
    carry += prefix.total;
  }
}
