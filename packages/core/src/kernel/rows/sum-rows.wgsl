// SPLITS threads add up one column of one span of rows, in a fixed order. Neighbouring threads take neighbouring
// columns, so that their loads coalesce. The sums fill `head`, and the rest go to `tail`.

struct Params { rows: u32, span: u32, columns: u32, sums: u32, headSums: u32 }

var<uniform> params: Params;
var<storage, read> values: array<Floats>; // [rows, columns]
var<storage, read_write> head: array<Floats>;
var<storage, read_write> tail: array<Floats>;

const LOADS_AHEAD = 8u;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  let begin = item / params.columns * params.span;
  let end = min(begin + params.span, params.rows);
  var sum = Floats();
  for (var first = begin + splitOf(lane); first < end; first += SPLITS * LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      let row = first + k * SPLITS;
      sum += select(Floats(), values[min(row, end - 1) * params.columns + item % params.columns], row < end);
    }
  }
  sum = overSplits(lane, sum);
  if (splitOf(lane) > 0 || item >= params.sums) { return; }
  if (item < params.headSums) { head[item] = sum; } else { tail[item - params.headSums] = sum; }
}
