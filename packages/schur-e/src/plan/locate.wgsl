// One thread finds the block of one edge, and enters the edge at its cell: its slot of that block. Later kernels can
// then go from cells to edges, and gather where they would have had to scatter.

@group(0) @binding(4) var<storage, read> blocks: array<vec2u>;
@group(0) @binding(5) var<storage, read> sourceStarts: array<u32>;
@group(0) @binding(6) var<storage, read_write> links: array<atomic<u32>>;
@group(0) @binding(7) var<storage, read_write> repeats: atomic<u32>;
@group(0) @binding(8) var<storage, read_write> out: array<u32>; // [2, E] if BLOCKS, or each edge's cell if CELLS

fn viewerUpTo(block: u32, viewer: u32) -> bool {
  return blocks[block].y <= viewer;
}

fn blockOf(source: u32, viewer: u32) -> u32 {
  return lastViewerUpTo(sourceStarts[source - params.firstFrame], sourceStarts[source - params.firstFrame + 1], viewer);
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group) * 256 + lane;
  if (index >= params.edges) { return; }
  let edge = edgeAt(index);
  let block = blockOf(edge.i, edge.j);
  let cell = block * params.patchesPerFrame + edge.k % params.patchesPerFrame;
  if (BLOCKS) {
    out[index] = block;
    out[params.edges + index] = blockOf(edge.i, edge.i);
  }
  if (CELLS) { out[index] = cell; }
  if (atomicMax(&links[cell], ~index) != 0) { atomicStore(&repeats, 1); }
}
