// These read and check the edges, for a kernel whose parameters include the `EdgeRules`.

var<storage, read> ii: array<u32>;
var<storage, read> jj: array<u32>;
var<storage, read> kk: array<u32>;

struct Edge { i: u32, j: u32, k: u32 }

fn edgeAt(index: u32) -> Edge {
  return Edge(ii[index], jj[index], kk[index]);
}

const NO_FAULT = 6u;

// This returns the position of the first of `edgeFaults` that applies, or NO_FAULT.
fn faultOf(edge: Edge) -> u32 {
  let isForeign = params.patchesPerFrame == 0 || edge.k / params.patchesPerFrame != edge.i;
  let negative = (edge.i >> 31) | ((edge.j >> 31) << 1) | ((edge.k >> 31) << 2);
  let late = u32(edge.i >= params.frames) | (u32(edge.j >= params.frames) << 1);
  return firstTrailingBit(negative | (late << 3) | (u32(isForeign) << 5) | (1u << NO_FAULT));
}
