// One thread finds the blocks of one source whose targets are free. They are contiguous, since blocks are sorted.

var<storage, read> sourceStarts: array<u32>;
var<storage, read_write> ranges: array<vec2u>; // the first block, and how many

fn below(block: u32, frame: u32) -> bool {
  return blocks[block].y < frame;
}

fn firstFrom(frame: u32, source: u32) -> u32 {
  return firstNotBelow(sourceStarts[source], sourceStarts[source + 1], frame);
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let source = groupIndex(group) * THREADS + lane;
  if (source >= params.sources) { return; }
  let first = firstFrom(params.t0, source);
  ranges[source] = vec2u(first, firstFrom(params.t0 + params.freeFrames, source) - first);
}
