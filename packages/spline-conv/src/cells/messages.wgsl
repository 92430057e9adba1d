// One workgroup makes the messages of one run of edges, in one tile of columns. That is a single product:
// the edges' inputs, once for each support and scaled by its share, times the supports' matrices stacked.

@group(0) @binding(6) var<storage, read> weight: array<Outs>; // [K, Min, Mout]
@group(0) @binding(7) var<storage, read_write> out: array<Outs>; // by span: [E, Mout]

// `rows` and `blend` are of the four edges that this thread fetches at every stage.
struct Task { run: Run, firstQuad: u32, span: u32, rows: vec4u, blend: Blend }

var<private> inputs: mat4x4f;

// Four terms of the sums: a quad of input channels, through one support.
struct Terms { inQuad: u32, support: u32 }

fn isLeftOver(stage: u32) -> bool {
  return RAGGED && stage >= (params.ins + 3) / DEPTH * SUPPORTS;
}

// Supports run fastest, so that one fetch of the inputs serves them all. The quads that are left over would not fill
// a stage, so they take several supports at once.
fn termsAt(stage: u32, depthQuad: u32) -> Terms {
  if (!isLeftOver(stage)) { return Terms(stage / SUPPORTS * DEPTH_QUADS + depthQuad, stage % SUPPORTS); }
  let item = stage * DEPTH_QUADS + depthQuad;
  return Terms(item / SUPPORTS, item % SUPPORTS);
}

fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let terms = termsAt(stage, depthQuad);
  if (stage % SUPPORTS == 0 || stage == task.span * params.stagesPerSpan || isLeftOver(stage)) {
    inputs = xBlock(task.rows, terms.inQuad);
  }
  return transpose(scaled(inputs, sharesOf(task.blend, terms.support)));
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let terms = termsAt(stage, depthQuad);
  let channels = fourBelow(4 * terms.inQuad, params.ins);
  let matrix = matrixOf(task.run.cell, task.run.begin, terms.support);
  return weightBlock(matrix * params.ins + channels, task.firstQuad + quad);
}

fn termsIn(task: Task, stage: u32, depthQuad: u32) -> vec4<bool> {
  return four(4 * termsAt(stage, depthQuad).inQuad) < vec4u(params.ins);
}

fn storeQuad(task: Task, row: u32, quad: u32, value: vec4f) {
  let position = task.run.begin + row;
  if (position < task.run.end) { writeQuad(task.span * params.edges + outRows[position], task.firstQuad + quad, value); }
}

// For a run whose edges do not share their matrices after all.
fn edgeByEdge(task: Task, lane: u32) {
  for (var item = lane; item < (task.run.end - task.run.begin) * (TILE_COLUMNS / 4); item += THREADS) {
    let row = item / (TILE_COLUMNS / 4);
    let quad = item % (TILE_COLUMNS / 4);
    let position = task.run.begin + row;
    var sum = vec4f();
    for (var s = task.span; s < SUPPORTS; s += params.spans) {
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
  let tile = groupIndex(group) / params.spans;
  let span = groupIndex(group) % params.spans;
  let run = runAt(tile / columnTiles);
  if (run.begin == run.end) { return; }

  let positions = fourBelow(run.begin + lane / DEPTH_QUADS * 4, run.end);
  let task = Task(run, tile % columnTiles * (TILE_COLUMNS / 4), span, inRowsAt(positions), blendAt(positions));
  let firstStage = span * params.stagesPerSpan;
  let stages = ((params.ins + 3) / 4 * SUPPORTS + DEPTH_QUADS - 1) / DEPTH_QUADS;
  let endStage = min(firstStage + params.stagesPerSpan, stages);
  if (sharesMatrices(run, lane)) { multiply(task, firstStage, endStage, lane); } else { edgeByEdge(task, lane); }
}
