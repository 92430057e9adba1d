// What the solver's kernels share. A field has a vector for each node and load case, the cases running fastest, and as a
// rule a thread takes one such item: six neighbours share each block of the matrix, and a void node idles few others.
// Fields start as zeros, and nothing writes them at void nodes.

struct Params {
  size: vec3u, nodes: u32,
  coarseSize: vec3u, coarseNodes: u32, // of the next level
  tile: vec3u, turns: u32, job: u32, // of stencil.wgsl
}

@group(0) @binding(0) var<uniform> params: Params;

const CASES = 6u;
const THREADS = 32 * CASES;
