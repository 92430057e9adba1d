// One workgroup makes the messages of one run of edges, in one tile of columns. That is a single product:
// the edges' inputs, once for each support and scaled by its share, times the supports' matrices stacked.

@group(0) @binding(6) var<storage, read> weight: array<Outs>; // [K, Min, Mout]
@group(0) @binding(7) var<storage, read_write> out: array<Outs>;

const LEFT_ALONG_DEPTH = true;
const RIGHT_ALONG_DEPTH = false;

// `rows` and `blend` are of the four edges that this thread fetches at every stage.
struct Task { run: Run, firstQuad: u32, rows: vec4u, blend: Blend }

// Supports run fastest, so that the same inputs are fetched again while they are in the cache.
fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let inputs = xBlock(task.rows, vec4(true), stage / SUPPORTS * DEPTH_QUADS + depthQuad);
  return Block(inputs, sharesOf(task.blend, stage % SUPPORTS));
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let channels = four(stage / SUPPORTS * DEPTH + 4 * depthQuad);
  let matrix = matrixOf(task.run.cell, task.run.begin, stage % SUPPORTS);
  return plain(weightBlock(matrix * params.ins + channels, channels < vec4u(params.ins), task.firstQuad + quad));
}

fn storeQuad(task: Task, row: u32, quad: u32, value: vec4f) {
  let position = task.run.begin + row;
  if (position < task.run.end) { writeQuad(outRows[position], task.firstQuad + quad, value); }
}

// For a run whose edges do not share their matrices after all.
fn edgeByEdge(task: Task, lane: u32) {
  for (var item = lane; item < (task.run.end - task.run.begin) * (TILE_COLUMNS / 4); item += THREADS) {
    let row = item / (TILE_COLUMNS / 4);
    let quad = item % (TILE_COLUMNS / 4);
    let position = task.run.begin + row;
    var sum = vec4f();
    for (var s = 0u; s < SUPPORTS; s++) {
      let share = sharesOf(blendAt(vec4u(position)), s).x;
      let firstRow = matrixOf(task.run.cell, position, s) * params.ins;
      for (var channel = 0u; channel < params.ins; channel += 4) {
        let weights = weightBlock(firstRow + four(channel), four(channel) < vec4u(params.ins), task.firstQuad + quad);
        sum += weights * (share * xQuad(inRows[position], channel / 4));
      }
    }
    storeQuad(task, row, quad, sum);
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let columnTiles = (params.outs + TILE_COLUMNS - 1) / TILE_COLUMNS;
  let run = runAt(groupIndex(group) / columnTiles);
  if (run.begin == run.end) { return; }
  let positions = positionsFrom(run, run.begin + lane / DEPTH_QUADS * 4);
  let task = Task(run, groupIndex(group) % columnTiles * (TILE_COLUMNS / 4), inRowsAt(positions), blendAt(positions));
  if (sharesMatrices(run, lane)) {
    storeTile(task, multiply(task, 0, (params.ins + DEPTH - 1) / DEPTH * SUPPORTS, lane), lane);
  } else {
    edgeByEdge(task, lane);
  }
}
