// One thread copies one float between a matrix and a range of its columns: out of it or, with PASTE, into it.
// Only a layer whose messages outgrow a binding needs it.

struct Params { count: u32, width: u32, first: u32, columns: u32 }

var<uniform> params: Params;
var<storage, read> source: array<f32>;
var<storage, read_write> destination: array<f32>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let inPart = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (inPart >= params.count) { return; }
  let inWhole = inPart / params.columns * params.width + params.first + inPart % params.columns;
  if (INTO_WHOLE) { destination[inWhole] = source[inPart]; } else { destination[inPart] = source[inWhole]; }
}
