// Products of every node with a stack of matrices: the first `matrices` of `weight`, and then `rootWeight` if there
// is one more slot. Side by side, each slot takes a whole number of quads.

struct Params { nodes: u32, ins: u32, outs: u32, matrices: u32, slots: u32, stagesPerSpan: u32 }

@group(0) @binding(0) var<uniform> params: Params;

const APART = true; // see quads.wgsl

// A tile of the product, and a range of its sums.
struct Task { firstRow: u32, firstQuad: u32, span: u32 }

struct Stacked { slot: u32, quad: u32 }

fn stackQuads() -> u32 {
  return params.slots * ((params.outs + 3) / 4);
}

fn unstacked(quad: u32) -> Stacked {
  let slotQuads = max((params.outs + 3) / 4, 1);
  return Stacked(quad / slotQuads, quad % slotQuads);
}

// For a product of this many rows, columns and terms.
fn multiplyTile(index: u32, size: vec3u, lane: u32) {
  let tile = vec3u(TILE_ROWS, TILE_COLUMNS, DEPTH);
  let tiles = (size + tile - 1) / tile;
  let task = Task(index / tiles.y % tiles.x * TILE_ROWS, index % tiles.y * (TILE_COLUMNS / 4), index / (tiles.x * tiles.y));
  let firstStage = task.span * params.stagesPerSpan;
  if (task.span > 0 && firstStage >= tiles.z) { return; }
  multiply(task, firstStage, min(firstStage + params.stagesPerSpan, tiles.z), lane);
}
