// One thread tells one sorted pair its block. The first pair of a block also writes the block's frames.

struct Params { pairs: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> order: array<u32>;
@group(0) @binding(2) var<storage, read> sources: array<u32>; // sorted
@group(0) @binding(3) var<storage, read> targets: array<u32>; // by pair
@group(0) @binding(4) var<storage, read> headsBefore: array<u32>;
@group(0) @binding(5) var<storage, read_write> edgeBlocks: array<u32>; // by pair
@group(0) @binding(6) var<storage, read_write> blocks: array<vec2u>;
@group(0) @binding(7) var<storage, read_write> blockSources: array<u32>;
@group(0) @binding(8) var<storage, read_write> blockTargets: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at >= params.pairs) { return; }
  let block = headsBefore[at + 1] - 1;
  edgeBlocks[order[at]] = block;
  if (headsBefore[at] != block) { return; }
  let frames = vec2u(sources[at], targets[order[at]]);
  blocks[block] = frames;
  blockSources[block] = frames.x;
  blockTargets[block] = frames.y;
}
