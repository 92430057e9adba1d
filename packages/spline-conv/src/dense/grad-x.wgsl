// One workgroup makes one tile of the spread's gradient times the stack, transposed.

@group(0) @binding(1) var<storage, read> gradSpread: array<Outs>; // [N, matrices, Mout]
@group(0) @binding(2) var<storage, read> gradOut: array<Outs>;
@group(0) @binding(3) var<storage, read> weight: array<Outs>;
@group(0) @binding(4) var<storage, read> rootWeight: array<Outs>;
@group(0) @binding(5) var<storage, read_write> out: array<Ins>; // by split: [N, Min]

const LEFT_ALONG_DEPTH = true;
const RIGHT_ALONG_DEPTH = true;

fn fetchLeft(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  return plain(gradBlock(four(task.firstRow + 4 * quad), stage * DEPTH_QUADS + depthQuad));
}

fn fetchRight(task: Task, stage: u32, quad: u32, depthQuad: u32) -> Block {
  return plain(stackBlock(four(4 * (task.firstQuad + quad)), stage * DEPTH_QUADS + depthQuad));
}

fn storeQuad(task: Task, row: u32, quad: u32, value: vec4f) {
  let node = task.firstRow + row;
  if (node < params.nodes) { writeQuad(task.split * params.nodes + node, task.firstQuad + quad, value); }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  multiplyTile(groupIndex(group), vec3u(params.nodes, params.ins, 4 * stackQuads()), lane);
}
