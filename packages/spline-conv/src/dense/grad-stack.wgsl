// One workgroup makes one tile of x, transposed, times the spread's gradient. The sums run over the nodes.

@group(0) @binding(1) var<storage, read> x: array<Ins>;
@group(0) @binding(2) var<storage, read> gradSpread: array<Outs>; // [N, matrices, Mout]
@group(0) @binding(3) var<storage, read> gradOut: array<Outs>;
@group(0) @binding(4) var<storage, read_write> out: array<Outs>; // by span: [slots, Min, Mout]

fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  return xBlock(fourBelow(stage * DEPTH + 4 * depthQuad, params.nodes), task.firstRow / 4 + quad);
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  return gradBlock(fourBelow(stage * DEPTH + 4 * depthQuad, params.nodes), task.firstQuad + quad);
}

fn termsIn(task: Task, stage: u32, depthQuad: u32) -> vec4<bool> {
  return four(stage * DEPTH + 4 * depthQuad) < vec4u(params.nodes);
}

fn storeQuad(task: Task, row: u32, quad: u32, value: vec4f) {
  let channel = task.firstRow + row;
  let at = unstacked(task.firstQuad + quad);
  if (channel < params.ins && at.slot < params.slots) {
    writeQuad((task.span * params.slots + at.slot) * params.ins + channel, at.quad, value);
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  multiplyTile(groupIndex(group), vec3u(params.ins, 4 * stackQuads(), params.nodes), lane);
}
