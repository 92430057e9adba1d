// One workgroup sums one tile of the weights' gradient over one run of edges. The rows of the product are the
// input channels, once for each support; its sums run over the edges.

@group(0) @binding(6) var<storage, read> gradOut: array<Outs>;
@group(0) @binding(7) var<storage, read_write> out: array<Outs>; // [runs, supports, Min, Mout]

// `support` and `inQuad` are what this thread fetches at every stage.
struct Task { run: Run, index: u32, firstRowQuad: u32, firstQuad: u32, support: u32, inQuad: u32 }

fn inQuads() -> u32 {
  return (params.ins + 3) / 4;
}

fn firstPosition(task: Task, stage: u32, depthQuad: u32) -> u32 {
  return task.run.begin + stage * DEPTH + 4 * depthQuad;
}

fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let positions = fourBelow(firstPosition(task, stage, depthQuad), task.run.end);
  return scaled(xBlock(inRowsAt(positions) / ENTRIES_PER_ROW, task.inQuad), sharesOf(blendAt(positions), task.support));
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let positions = fourBelow(firstPosition(task, stage, depthQuad), task.run.end);
  return gradOutBlock(outRowsAt(positions) / ENTRIES_PER_ROW, task.firstQuad + quad);
}

fn termsIn(task: Task, stage: u32, depthQuad: u32) -> vec4<bool> {
  return four(firstPosition(task, stage, depthQuad)) < vec4u(task.run.end);
}

fn storeQuad(task: Task, row: u32, quad: u32, value: vec4f) {
  let rowQuad = task.firstRowQuad + row / 4;
  let support = rowQuad / inQuads();
  let channel = rowQuad % inQuads() * 4 + row % 4;
  if (support < params.supports && channel < params.ins) {
    writeQuad((task.index * params.supports + support) * params.ins + channel, task.firstQuad + quad, value);
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let rowTiles = (4 * inQuads() * params.supports + TILE_ROWS - 1) / TILE_ROWS;
  let columnTiles = (params.outs + TILE_COLUMNS - 1) / TILE_COLUMNS;
  let index = groupIndex(group) / (rowTiles * columnTiles);
  let tile = groupIndex(group) % (rowTiles * columnTiles);
  let run = runAt(index);
  if (run.begin == run.end) { return; }

  let firstRowQuad = tile / columnTiles * (TILE_ROWS / 4);
  let ownQuad = firstRowQuad + lane / DEPTH_QUADS;
  let support = params.firstSupport + min(ownQuad / inQuads(), params.supports - 1);
  let task = Task(run, index, firstRowQuad, tile % columnTiles * (TILE_COLUMNS / 4), support, ownQuad % inQuads());
  multiply(task, 0, (run.end - run.begin + DEPTH - 1) / DEPTH, lane);
}
