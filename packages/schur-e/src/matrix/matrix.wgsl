// Every product's kernels share these parameters and E.

struct Params {
  patchesPerFrame: u32, t0: u32, freeFrames: u32, firstFrame: u32, sources: u32, columns: u32,
  pairs: u32, upperPairs: u32, tiles: u32, // the sizes of the coupling's tables
  firstEntry: u32, // where ev.wgsl's vector starts in its buffer
}

var<uniform> params: Params;
var<storage, read> blocks: array<vec2u>; // (source, target)
var<storage, read> values: array<mat3x2f>; // [blocks, patchesPerFrame]: six floats each
