// One workgroup takes one run of edges through each of their matrices in turn, and dots the rows that come out
// with gradOut.

@group(0) @binding(6) var<storage, read> weight: array<Outs>; // [K, Min, Mout]
@group(0) @binding(7) var<storage, read_write> gradBasis: array<f32>; // [E, supports], by position unless BY_EDGE
@group(0) @binding(8) var<storage, read> gradOut: array<Outs>;

const LEFT_ALONG_DEPTH = true;
const RIGHT_ALONG_DEPTH = false;

// `rows` are of the four edges that this thread fetches at every stage.
struct Task { matrix: u32, firstQuad: u32, rows: vec4u }

fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  return plain(xBlock(task.rows, vec4(true), stage * DEPTH_QUADS + depthQuad));
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let channels = four(stage * DEPTH + 4 * depthQuad);
  return plain(weightBlock(task.matrix * params.ins + channels, channels < vec4u(params.ins), task.firstQuad + quad));
}

fn store(position: u32, s: u32, value: f32) {
  gradBasis[select(position, outRows[position], BY_EDGE) * params.supports + s] = value;
}

// This thread's part of the dot products of its rows, by row quad.
fn dotsThrough(run: Run, matrix: u32, rows: vec4u, lane: u32) -> array<vec4f, ROW_QUADS> {
  var dots = array<vec4f, ROW_QUADS>();
  for (var firstQuad = 0u; 4 * firstQuad < params.outs; firstQuad += TILE_COLUMNS / 4) {
    let sums = multiply(Task(matrix, firstQuad, rows), 0, (params.ins + DEPTH - 1) / DEPTH, lane);
    for (var r = 0u; r < ROW_QUADS; r++) {
      let gradRows = outRowsAt(positionsFrom(run, run.begin + 4 * rowQuadOf(lane, r)));
      for (var c = 0u; c < COLUMN_QUADS; c++) {
        let grads = gradOutBlock(gradRows, vec4(true), firstQuad + columnQuadOf(lane, c));
        for (var k = 0u; k < 4; k++) { dots[r][k] += dot(sums[r][c][k], grads[k]); }
      }
    }
  }
  return dots;
}

fn together(run: Run, lane: u32) {
  let rows = inRowsAt(positionsFrom(run, run.begin + lane / DEPTH_QUADS * 4));
  for (var s = 0u; s < params.supports; s++) {
    let dots = dotsThrough(run, matrixOf(run.cell, run.begin, params.firstSupport + s), rows, lane);
    // The stage is free between products, and workgroup memory has no room for another array.
    for (var r = 0u; r < ROW_QUADS; r++) { leftStage[lane % COLUMN_THREADS * (TILE_ROWS / 4 + 1) + rowQuadOf(lane, r)] = dots[r]; }
    workgroupBarrier();
    for (var row = lane; row < run.end - run.begin; row += THREADS) {
      var sum = 0.0;
      for (var other = 0u; other < COLUMN_THREADS; other++) { sum += leftStage[other * (TILE_ROWS / 4 + 1) + row / 4][row % 4]; }
      store(run.begin + row, s, sum);
    }
    workgroupBarrier();
  }
}

// For a run whose edges do not share their matrices after all.
fn edgeByEdge(run: Run, lane: u32) {
  for (var item = lane; item < (run.end - run.begin) * params.supports; item += THREADS) {
    let position = run.begin + item / params.supports;
    let s = item % params.supports;
    let firstRow = matrixOf(run.cell, position, params.firstSupport + s) * params.ins;
    var sum = 0.0;
    for (var channel = 0u; channel < params.ins; channel += 4) {
      var pulledBack = vec4f();
      for (var quad = 0u; 4 * quad < params.outs; quad++) {
        let weights = weightBlock(firstRow + four(channel), four(channel) < vec4u(params.ins), quad);
        pulledBack += gradOutQuad(outRows[position], quad) * weights;
      }
      sum += dot(pulledBack, xQuad(inRows[position], channel / 4));
    }
    store(position, s, sum);
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let run = runAt(groupIndex(group));
  if (run.begin == run.end) { return; }
  if (sharesMatrices(run, lane)) { together(run, lane); } else { edgeByEdge(run, lane); }
}
