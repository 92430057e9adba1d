// These products treat a layer's matrices as one wide matrix: the first `matrices` come from `weight`, and `rootWeight`
// follows if `allMatrices` is one more. Each matrix's columns are padded to a multiple of four.

struct Params { nodes: u32, ins: u32, outs: u32, matrices: u32, allMatrices: u32, stagesPerSlice: u32 }

var<uniform> params: Params;

// A task is one tile of the product, and one slice of its sums.
struct Task { firstRow: u32, firstColumnVec: u32, slice: u32 }

struct MatrixColumn { matrix: u32, columnVec: u32 }

fn concatVecs() -> u32 {
  return params.allMatrices * ((params.outs + 3) / 4);
}

fn splitColumn(columnVec: u32) -> MatrixColumn {
  let vecsPerMatrix = max((params.outs + 3) / 4, 1);
  return MatrixColumn(columnVec / vecsPerMatrix, columnVec % vecsPerMatrix);
}

// `size` has the product's rows, columns and terms.
fn multiplyTile(index: u32, size: vec3u, lane: u32) {
  let tile = vec3u(TILE_ROWS, TILE_COLUMNS, TILE_DEPTH);
  let tiles = (size + tile - 1) / tile;
  let task = Task(
    index / tiles.y % tiles.x * TILE_ROWS, index % tiles.y * (TILE_COLUMNS / 4), index / (tiles.x * tiles.y),
  );
  let firstStage = task.slice * params.stagesPerSlice;
  if (task.slice > 0 && firstStage >= tiles.z) { return; }
  multiply(task, firstStage, min(firstStage + params.stagesPerSlice, tiles.z), lane);
}
