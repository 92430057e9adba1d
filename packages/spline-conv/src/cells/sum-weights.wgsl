// One thread adds up one vector of one matrix's gradient: for each support, over the runs of the one cell that has
// the matrix there.

@group(0) @binding(2) var<storage, read> partials: array<Floats>; // [runs, supports, Min, Mout]
@group(0) @binding(3) var<storage, read_write> gradWeight: array<Floats>;

const LOADS_AHEAD = 4u;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  let vectors = params.ins * params.outs / WIDTH;
  let matrix = thread / vectors;
  if (matrix >= params.cells) { return; }
  var sum = Floats();
  if (params.firstSupport > 0) { sum = gradWeight[thread]; }
  for (var s = 0u; s < params.supports; s++) {
    var cell = matrix;
    if (SUPPORTS > 1) { cell = stepped(matrix, params.firstSupport + s, true); }
    let firstRun = firstRunOf(cell);
    let runs = (ends[cell] - beginOf(cell) + params.runLength - 1) / params.runLength;
    for (var first = 0u; first < runs; first += LOADS_AHEAD) {
      for (var k = 0u; k < LOADS_AHEAD; k++) {
        let run = firstRun + min(first + k, runs - 1);
        sum += select(Floats(), partials[(run * params.supports + s) * vectors + thread % vectors], first + k < runs);
      }
    }
  }
  gradWeight[thread] = sum;
}
