// One thread finds the block of one edge, and records the edge at its block slot, which is its patch's slot in that
// block. Later kernels can then gather the edges of a block slot, and need not scatter.

var<storage, read> blocks: array<vec2u>;
var<storage, read> sourceStarts: array<u32>;
var<storage, read_write> links: array<atomic<u32>>;
var<storage, read_write> repeats: atomic<u32>;
var<storage, read_write> out: array<u32>; // [2, E] blocks, or [E] block slots

fn targetUpTo(block: u32, targetFrame: u32) -> bool {
  return blocks[block].y <= targetFrame;
}

fn blockOf(source: u32, targetFrame: u32) -> u32 {
  return lastTargetUpTo(sourceStarts[source - params.firstFrame], sourceStarts[source - params.firstFrame + 1], targetFrame);
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group) * THREADS + lane;
  if (index >= params.edges) { return; }
  let edge = edgeAt(index);
  let block = blockOf(edge.i, edge.j);
  let blockSlot = block * params.patchesPerFrame + edge.k % params.patchesPerFrame;
  if (WRITES_BLOCKS) {
    out[index] = block;
    out[params.edges + index] = blockOf(edge.i, edge.i);
  }
  if (WRITES_SLOTS) { out[index] = blockSlot; }
  if (atomicMax(&links[blockSlot], ~index) != 0) { atomicStore(&repeats, 1); }
}
