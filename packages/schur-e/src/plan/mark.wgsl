// One thread checks one edge, and marks its two blocks and its slot: in a window, bits stand in for a sort. Together
// the threads also clear the links, which saves a dispatch.

@group(0) @binding(4) var<storage, read_write> marks: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> links: array<vec4u>; // params.count of them

// Most bits are set already, and a load is much cheaper than an atomic on a crowded word.
fn mark(firstWord: u32, bit: u32) {
  let word = &marks[firstWord + bit / 32];
  if ((atomicLoad(word) & (1u << (bit % 32))) == 0) { atomicOr(word, 1u << (bit % 32)); }
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group) * 256 + lane;
  if (index < params.count) { links[index] = vec4u(); }
  if (index >= params.edges) { return; }
  let edge = edgeAt(index);
  let frames = vec2u(edge.i, edge.j) - params.firstFrame;
  if (faultOf(edge) != SOUND) {
    reportFault(faultOf(edge), index);
  } else if (any(frames >= vec2u(WINDOW))) {
    mark(OUTSIDE, 0);
  } else {
    mark(0, frames.x * WINDOW + frames.y);
    mark(0, frames.x * WINDOW + frames.x);
    mark(SLOT_WORDS, edge.k - params.firstFrame * params.patchesPerFrame);
  }
}
