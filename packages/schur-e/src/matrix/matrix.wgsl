// What every product knows of E.

struct Params {
  patchesPerFrame: u32, t0: u32, freeFrames: u32, firstFrame: u32, sources: u32, columns: u32,
  pairs: u32, upperPairs: u32, tiles: u32, // of the coupling
  firstEntry: u32, // of v
}

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> blocks: array<vec2u>; // (source, target)
@group(0) @binding(2) var<storage, read> values: array<mat3x2f>; // [blocks, patchesPerFrame]: six floats each
