// One workgroup makes the messages of one run of edges, in one tile of columns. That is a single product:
// the edges' inputs, once for each support and scaled by its share, times the supports' matrices stacked.

@group(0) @binding(6) var<storage, read> weight: array<Outs>; // [K, Min, Mout]
@group(0) @binding(7) var<storage, read_write> out: array<Outs>; // by split: [E, Mout]

// `rows` and `blend` are of the four edges that this thread fetches at every stage.
struct Task { run: Run, firstQuad: u32, split: u32, rows: vec4u, blend: Blend }

var<private> inputs: mat4x4f;

// Supports run fastest, so that one fetch of the inputs serves them all.
fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  if (stage % SUPPORTS == 0 || stage == task.split * params.stagesPerSplit) {
    inputs = xBlock(task.rows, stage / SUPPORTS * DEPTH_QUADS + depthQuad);
  }
  return transpose(scaled(inputs, sharesOf(task.blend, stage % SUPPORTS)));
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let channels = fourBelow(stage / SUPPORTS * DEPTH + 4 * depthQuad, params.ins);
  let matrix = matrixOf(task.run.cell, task.run.begin, stage % SUPPORTS);
  return weightBlock(matrix * params.ins + channels, task.firstQuad + quad);
}

fn termsIn(task: Task, stage: u32, depthQuad: u32) -> vec4<bool> {
  return four(stage / SUPPORTS * DEPTH + 4 * depthQuad) < vec4u(params.ins);
}

fn storeQuad(task: Task, row: u32, quad: u32, value: vec4f) {
  let position = task.run.begin + row;
  if (position < task.run.end) { writeQuad(task.split * params.edges + outRows[position], task.firstQuad + quad, value); }
}

// For a run whose edges do not share their matrices after all.
fn edgeByEdge(task: Task, lane: u32) {
  for (var item = lane; item < (task.run.end - task.run.begin) * (TILE_COLUMNS / 4); item += THREADS) {
    let row = item / (TILE_COLUMNS / 4);
    let quad = item % (TILE_COLUMNS / 4);
    let position = task.run.begin + row;
    var sum = vec4f();
    for (var s = task.split; s < SUPPORTS; s += params.splits) {
      let share = sharesOf(blendAt(vec4u(position)), s).x;
      let firstRow = matrixOf(task.run.cell, position, s) * params.ins;
      for (var channel = 0u; channel < params.ins; channel += 4) {
        let weights = weightBlock(firstRow + fourBelow(channel, params.ins), task.firstQuad + quad);
        let terms = share * xQuad(inRows[position], channel / 4);
        for (var k = 0u; k < 4; k++) { sum += select(vec4f(), terms[k] * weights[k], channel + k < params.ins); }
      }
    }
    storeQuad(task, row, quad, sum);
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let columnTiles = (params.outs + TILE_COLUMNS - 1) / TILE_COLUMNS;
  let tile = groupIndex(group) / params.splits;
  let split = groupIndex(group) % params.splits;
  let run = runAt(tile / columnTiles);
  if (run.begin == run.end) { return; }

  let positions = fourBelow(run.begin + lane / DEPTH_QUADS * 4, run.end);
  let task = Task(run, tile % columnTiles * (TILE_COLUMNS / 4), split, inRowsAt(positions), blendAt(positions));
  let firstStage = split * params.stagesPerSplit;
  let endStage = min(firstStage + params.stagesPerSplit, (params.ins + DEPTH - 1) / DEPTH * SUPPORTS);
  if (sharesMatrices(run, lane)) { multiply(task, firstStage, endStage, lane); } else { edgeByEdge(task, lane); }
}
