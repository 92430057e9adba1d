// One workgroup computes one tile of the matrices' gradients, which are the transpose of x times the transformed rows'
// gradient. The sums run over the nodes.

var<storage, read> x: array<Ins>;
var<storage, read> gradTransformed: array<Outs>; // [N, matrices, Mout]
var<storage, read> gradOut: array<Outs>;
var<storage, read_write> out: array<Outs>; // [slices, allMatrices, Min, Mout]

fn fetchLeft(task: Task, stage: u32, rowVec: u32, depthVec: u32) -> Block {
  return xBlock(fourClamped(stage * TILE_DEPTH + 4 * depthVec, params.nodes), task.firstRow / 4 + rowVec);
}

fn fetchRight(task: Task, stage: u32, columnVec: u32, depthVec: u32) -> Block {
  return gradBlock(fourClamped(stage * TILE_DEPTH + 4 * depthVec, params.nodes), task.firstColumnVec + columnVec);
}

fn termsIn(task: Task, stage: u32, depthVec: u32) -> vec4<bool> {
  return fourFrom(stage * TILE_DEPTH + 4 * depthVec) < vec4u(params.nodes);
}

fn storeVec4(task: Task, row: u32, columnVec: u32, value: vec4f) {
  let channel = task.firstRow + row;
  let at = splitColumn(task.firstColumnVec + columnVec);
  if (channel < params.ins && at.matrix < params.allMatrices) {
    writeVec4((task.slice * params.allMatrices + at.matrix) * params.ins + channel, at.columnVec, value);
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  multiplyTile(groupIndex(group), vec3u(params.ins, 4 * concatVecs(), params.nodes), lane);
}
