// One workgroup computes one tile of x times the concatenated matrices. That transforms every node by every matrix, so
// edges need only combine rows of the result.

var<storage, read> x: array<Ins>;
var<storage, read> weight: array<Outs>;
var<storage, read> rootWeight: array<Outs>;
var<storage, read_write> out: array<Scratch>; // for each slice: [N, matrices, Mout], then the root's [N, Mout]

fn fetchLeft(task: Task, stage: u32, rowVec: u32, depthVec: u32) -> Block {
  return transpose(xBlock(fourClamped(task.firstRow + 4 * rowVec, params.nodes), stage * DEPTH_VECS + depthVec));
}

fn fetchRight(task: Task, stage: u32, columnVec: u32, depthVec: u32) -> Block {
  return concatBlock(fourClamped(stage * TILE_DEPTH + 4 * depthVec, params.ins), task.firstColumnVec + columnVec);
}

fn termsIn(task: Task, stage: u32, depthVec: u32) -> vec4<bool> {
  return fourFrom(stage * TILE_DEPTH + 4 * depthVec) < vec4u(params.ins);
}

fn storeVec4(task: Task, row: u32, columnVec: u32, value: vec4f) {
  let node = task.firstRow + row;
  let at = splitColumn(task.firstColumnVec + columnVec);
  let rootRow = params.nodes * params.matrices + node;
  let outRow = select(rootRow, node * params.matrices + at.matrix, at.matrix < params.matrices);
  if (node < params.nodes && at.matrix < params.allMatrices) {
    writeVec4(task.slice * params.nodes * params.allMatrices + outRow, at.columnVec, value);
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  multiplyTile(groupIndex(group), vec3u(params.nodes, 4 * concatVecs(), params.ins), lane);
}
