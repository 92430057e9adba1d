// One thread checks one edge, and sets the bits of its two blocks and its slot: within a window, bit masks replace a
// sort. The threads also clear the links, which saves a dispatch.

var<storage, read_write> marks: array<atomic<u32>>;
var<storage, read_write> links: array<vec4u>; // params.count of them

// Most bits are set already, and a load is much cheaper than a contended atomic.
fn mark(firstWord: u32, bit: u32) {
  let word = &marks[firstWord + bit / 32];
  if ((atomicLoad(word) & (1u << (bit % 32))) == 0) { atomicOr(word, 1u << (bit % 32)); }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group) * THREADS + lane;
  if (index < params.count) { links[index] = vec4u(); }
  if (index >= params.edges) { return; }
  let edge = edgeAt(index);
  let frames = vec2u(edge.i, edge.j) - params.firstFrame;
  if (faultOf(edge) != NO_FAULT) {
    reportFault(faultOf(edge), index);
  } else if (any(frames >= vec2u(WINDOW))) {
    mark(OUTSIDE_WORD, 0);
  } else {
    mark(0, frames.x * WINDOW + frames.y);
    mark(0, frames.x * WINDOW + frames.x);
    mark(FIRST_SLOT_WORD, edge.k - params.firstFrame * params.patchesPerFrame);
  }
}
