// One workgroup takes one run of edges through each of their matrices in turn, and dots the rows that come out
// with gradOut.

@group(0) @binding(6) var<storage, read> weight: array<Outs>; // [K, Min, Mout]
@group(0) @binding(7) var<storage, read_write> gradBasis: array<f32>; // [E, supports], by position unless BY_EDGE
@group(0) @binding(8) var<storage, read> gradOut: array<Outs>;

// `rows` are of the four edges that this thread fetches at every stage.
struct Task { run: Run, matrix: u32, firstQuad: u32, rows: vec4u }

// This thread's part of the dot products of its rows, by row quad.
var<private> dots: array<vec4f, 2>;

fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  return transpose(xBlock(task.rows, stage * DEPTH_QUADS + depthQuad));
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let channels = fourBelow(stage * DEPTH + 4 * depthQuad, params.ins);
  return weightBlock(task.matrix * params.ins + channels, task.firstQuad + quad);
}

fn termsIn(task: Task, stage: u32, depthQuad: u32) -> vec4<bool> {
  return four(stage * DEPTH + 4 * depthQuad) < vec4u(params.ins);
}

fn dotWhere(a: vec4f, b: vec4f, present: vec4<bool>) -> f32 {
  return dot(select(vec4f(), a * b, present), vec4f(1));
}

fn outsIn(quad: u32) -> vec4<bool> {
  return columnsOf(quad, params.outs, OUT_WIDTH) < vec4u(params.outs);
}

// Dots four rows with four others, over the output channels that exist in `quad`.
fn dotRows(a: mat4x4f, b: mat4x4f, quad: u32) -> vec4f {
  let present = outsIn(quad);
  return vec4f(
    dotWhere(a[0], b[0], present), dotWhere(a[1], b[1], present),
    dotWhere(a[2], b[2], present), dotWhere(a[3], b[3], present),
  );
}

fn store(position: u32, s: u32, value: f32) {
  gradBasis[select(position, outRows[position], BY_EDGE) * params.supports + s] = value;
}

fn finish(task: Task, lane: u32, r: u32, c: u32, sums: mat4x4f) {
  let quad = task.firstQuad + columnQuadOf(lane, c);
  let grads = gradOutBlock(outRowsAt(fourBelow(task.run.begin + 4 * rowQuadOf(lane, r), task.run.end)), quad);
  dots[r] += dotRows(sums, grads, quad);
}

fn together(run: Run, lane: u32) {
  let rows = inRowsAt(fourBelow(run.begin + lane / DEPTH_QUADS * 4, run.end));
  for (var s = 0u; s < params.supports; s++) {
    let matrix = matrixOf(run.cell, run.begin, params.firstSupport + s);
    dots = array<vec4f, 2>();
    for (var firstQuad = 0u; 4 * firstQuad < params.outs; firstQuad += TILE_COLUMNS / 4) {
      multiply(Task(run, matrix, firstQuad, rows), 0, (params.ins + DEPTH - 1) / DEPTH, lane);
    }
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
        let weights = weightBlock(firstRow + fourBelow(channel, params.ins), quad);
        let grad = gradOutQuad(outRows[position], quad);
        pulledBack += dotRows(weights, mat4x4f(grad, grad, grad, grad), quad);
      }
      sum += dotWhere(pulledBack, xQuad(inRows[position], channel / 4), four(channel) < vec4u(params.ins));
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
