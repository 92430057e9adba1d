// One thread checks one edge and copies what the plan needs of it. One workgroup merges its range of frames.

struct Params { edges: u32, patchesPerFrame: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> ii: array<i32>;
@group(0) @binding(2) var<storage, read> jj: array<i32>;
@group(0) @binding(3) var<storage, read> kk: array<i32>;
@group(0) @binding(4) var<storage, read_write> targets: array<i32>; // jj, then ii
@group(0) @binding(5) var<storage, read_write> edgePatches: array<i32>;
// The maxima of ~ii (for the minimum, from a start of 0), of ii, and of both ii and jj.
@group(0) @binding(6) var<storage, read_write> bounds: array<atomic<u32>, 3>;

var<workgroup> groupBounds: array<atomic<u32>, 3>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let edge = groupIndex(group) * 256 + lane;
  if (edge < params.edges) {
    let i = ii[edge];
    let j = jj[edge];
    let k = kk[edge];
    let wrong = vec4(i < 0, j < 0, k < 0, u32(k) / params.patchesPerFrame != u32(i));
    for (var kind = 0u; kind < 4; kind++) {
      if (wrong[kind]) { reportFault(kind, edge); }
    }
    targets[edge] = j;
    targets[params.edges + edge] = i;
    edgePatches[edge] = k;
    atomicMax(&groupBounds[0], ~u32(i));
    atomicMax(&groupBounds[1], u32(i));
    atomicMax(&groupBounds[2], u32(max(i, j)));
  }
  workgroupBarrier();
  if (lane < 3) { atomicMax(&bounds[lane], atomicLoad(&groupBounds[lane])); }
}
