// One thread marks the slot of one edge. A scan of the marks then numbers the columns of E, with no sort.

var<storage, read> kk: array<u32>;
var<storage, read_write> present: array<atomic<u32>>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let edge = groupIndex(group) * THREADS + lane;
  if (edge < params.edges) { atomicStore(&present[kk[edge] - params.firstFrame * params.patchesPerFrame], 1); }
}
