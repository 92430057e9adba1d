// One workgroup makes one tile of x times the stack.
// That is the spread: every node times every matrix, so that edges need only blend its rows.

@group(0) @binding(1) var<storage, read> x: array<Ins>;
@group(0) @binding(2) var<storage, read> weight: array<Outs>;
@group(0) @binding(3) var<storage, read> rootWeight: array<Outs>;
@group(0) @binding(4) var<storage, read_write> out: array<Passed>; // by span: [N, matrices, Mout], then the root's [N, Mout]

fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  return transpose(xBlock(fourBelow(task.firstRow + 4 * quad, params.nodes), stage * DEPTH_QUADS + depthQuad));
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  return stackBlock(fourBelow(stage * DEPTH + 4 * depthQuad, params.ins), task.firstQuad + quad);
}

fn termsIn(task: Task, stage: u32, depthQuad: u32) -> vec4<bool> {
  return four(stage * DEPTH + 4 * depthQuad) < vec4u(params.ins);
}

fn storeQuad(task: Task, row: u32, quad: u32, value: vec4f) {
  let node = task.firstRow + row;
  let at = unstacked(task.firstQuad + quad);
  let outRow = select(params.nodes * params.matrices + node, node * params.matrices + at.slot, at.slot < params.matrices);
  if (node < params.nodes && at.slot < params.slots) { writeQuad(task.span * params.nodes * params.slots + outRow, at.quad, value); }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  multiplyTile(groupIndex(group), vec3u(params.nodes, 4 * stackQuads(), params.ins), lane);
}
