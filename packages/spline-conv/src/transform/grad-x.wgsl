// One workgroup computes one tile of gradX, which is the transformed rows' gradient times the transpose of the
// concatenated matrices. The root's contribution is part of the same sums.

var<storage, read> gradTransformed: array<Outs>; // [N, matrices, Mout]
var<storage, read> gradOut: array<Outs>;
var<storage, read> weight: array<Outs>;
var<storage, read> rootWeight: array<Outs>;
var<storage, read_write> out: array<Ins>; // [slices, N, Min]

fn fetchLeft(task: Task, stage: u32, rowVec: u32, depthVec: u32) -> Block {
  return transpose(gradBlock(fourClamped(task.firstRow + 4 * rowVec, params.nodes), stage * DEPTH_VECS + depthVec));
}

fn fetchRight(task: Task, stage: u32, columnVec: u32, depthVec: u32) -> Block {
  let channels = columnsOf(task.firstColumnVec + columnVec, params.ins, IN_WIDTH);
  return transpose(concatBlock(min(channels, vec4u(params.ins - 1)), stage * DEPTH_VECS + depthVec));
}

fn termsIn(task: Task, stage: u32, depthVec: u32) -> vec4<bool> {
  let at = splitColumn(stage * DEPTH_VECS + depthVec);
  return (columnsOf(at.columnVec, params.outs, OUT_WIDTH) < vec4u(params.outs)) & vec4(at.matrix < params.allMatrices);
}

fn storeVec4(task: Task, row: u32, columnVec: u32, value: vec4f) {
  let node = task.firstRow + row;
  if (node < params.nodes) { writeVec4(task.slice * params.nodes + node, task.firstColumnVec + columnVec, value); }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  multiplyTile(groupIndex(group), vec3u(params.nodes, params.ins, 4 * concatVecs()), lane);
}
