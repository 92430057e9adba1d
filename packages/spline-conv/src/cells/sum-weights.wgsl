// SPLITS threads add up one vector of one matrix's gradient: for each support, over the runs of the one cell that
// has the matrix there.

@group(0) @binding(2) var<storage, read> partials: array<Floats>; // [runs, supports, Min, Mout]
@group(0) @binding(3) var<storage, read_write> gradWeight: array<Floats>;

const LOADS_AHEAD = 4u;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  let vectors = params.ins * params.outs / WIDTH;
  let matrix = min(item / vectors, params.cells - 1);
  var sum = Floats();
  for (var s = 0u; s < params.supports; s++) {
    var cell = matrix;
    if (SUPPORTS > 1) { cell = stepped(matrix, params.firstSupport + s, true); }
    let firstRun = firstRunOf(cell);
    let runs = (countOf(cell) + params.runLength - 1) / params.runLength;
    for (var first = splitOf(lane); first < runs; first += SPLITS * LOADS_AHEAD) {
      for (var k = 0u; k < LOADS_AHEAD; k++) {
        let run = first + k * SPLITS;
        let partial = partials[((firstRun + min(run, runs - 1)) * params.supports + s) * vectors + item % vectors];
        sum += select(Floats(), partial, run < runs);
      }
    }
  }
  sum = overSplits(lane, sum);
  if (splitOf(lane) > 0 || item >= params.cells * vectors) { return; }
  if (params.firstSupport > 0) { sum += gradWeight[item]; }
  gradWeight[item] = sum;
}
