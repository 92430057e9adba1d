// One thread finds the blocks of one source whose targets are free. They are neighbours, since blocks are sorted.

@group(0) @binding(3) var<storage, read> sourceStarts: array<u32>;
@group(0) @binding(4) var<storage, read_write> ranges: array<vec2u>; // the first block, and how many

fn firstFrom(frame: u32, source: u32) -> u32 {
  var low = sourceStarts[source];
  var high = sourceStarts[source + 1];
  while (low < high) {
    let middle = (low + high) / 2;
    if (blocks[middle].y < frame) { low = middle + 1; } else { high = middle; }
  }
  return low;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let source = groupIndex(group) * 256 + lane;
  if (source >= params.sources) { return; }
  let first = firstFrom(params.t0, source);
  ranges[source] = vec2u(first, firstFrom(params.t0 + params.freeFrames, source) - first);
}
