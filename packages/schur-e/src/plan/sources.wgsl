// One thread looks up the source frame of one pair, as the key of the second sort.

struct Params { edges: u32, patchesPerFrame: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> order: array<u32>;
@group(0) @binding(2) var<storage, read> edgePatches: array<u32>;
@group(0) @binding(3) var<storage, read_write> sources: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at < 2 * params.edges) { sources[at] = edgePatches[order[at] % params.edges] / params.patchesPerFrame; }
}
