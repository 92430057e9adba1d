// One workgroup makes one tile of the spread's gradient times the stack, transposed.
// That is gradX, with the root's share in the same sums.

@group(0) @binding(1) var<storage, read> gradSpread: array<Outs>; // [N, matrices, Mout]
@group(0) @binding(2) var<storage, read> gradOut: array<Outs>;
@group(0) @binding(3) var<storage, read> weight: array<Outs>;
@group(0) @binding(4) var<storage, read> rootWeight: array<Outs>;
@group(0) @binding(5) var<storage, read_write> out: array<Ins>; // by span: [N, Min]

fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  return transpose(gradBlock(fourBelow(task.firstRow + 4 * quad, params.nodes), stage * DEPTH_QUADS + depthQuad));
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  let channels = columnsOf(task.firstQuad + quad, params.ins, IN_WIDTH);
  return transpose(stackBlock(min(channels, vec4u(params.ins - 1)), stage * DEPTH_QUADS + depthQuad));
}

fn termsIn(task: Task, stage: u32, depthQuad: u32) -> vec4<bool> {
  let at = unstacked(stage * DEPTH_QUADS + depthQuad);
  return (columnsOf(at.quad, params.outs, OUT_WIDTH) < vec4u(params.outs)) & vec4(at.slot < params.slots);
}

fn storeQuad(task: Task, row: u32, quad: u32, value: vec4f) {
  let node = task.firstRow + row;
  if (node < params.nodes) { writeQuad(task.span * params.nodes + node, task.firstQuad + quad, value); }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  multiplyTile(groupIndex(group), vec3u(params.nodes, params.ins, 4 * stackQuads()), lane);
}
