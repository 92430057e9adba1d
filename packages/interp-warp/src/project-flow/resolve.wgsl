// One workgroup turns a tile of cells, and those just left of and above it, into floats in workgroup memory.
// One thread then sums 2 x 2 of them for its pixel, and divides the weighted vectors by the weights.

var<storage, read> claims: array<u32>;
var<storage, read> sumU: array<Wide>;
var<storage, read> sumV: array<Wide>;
var<storage, read> sumWeight: array<Wide>;
var<storage, read_write> out: array<f32>; // [B, 2, H, W]
// The next kernel reads this. With FILL it is the coverage, and with KEEP_WEIGHT each pixel's total weight.
var<storage, read_write> extra: array<atomic<u32>>;

const CELLS = TILE + 1;

struct Cell { values: vec3f, scale: i32 }

var<workgroup> cells: array<Cell, CELLS.x * CELLS.y>;
var<workgroup> lines: array<atomic<u32>, TILE.y + TILE.x>; // the tile's coverage by rows, then by columns

fn cellAt(item: u32, position: vec2u) -> Cell {
  let at = planeAt(item, nearestInside(position));
  let claim = select(0, claims[at], isInside(position));
  var values = vec3f();
  if (claim != 0 && claim < SHARED) { values = termOf(vectorAt(item, sourceOf(claim, position))).values; }
  if (claim >= SHARED) {
    values = vec3f(fromWide(sumU[at]), fromWide(sumV[at]), fromWide(sumWeight[at])) * powerOfTwo(-fractionBits());
  }
  return Cell(values, i32(scaleOf(claim)));
}

fn resolve(tile: Tile, pixel: vec2u) {
  let local = pixel - tile.corner;
  let corners = local.y * CELLS.x + local.x + vec4u(0, 1, CELLS.x, CELLS.x + 1);
  // A vector on the last column or row names that target twice.
  let twice = 1 + vec2f(pixel + 1 == imageSize());
  let repeats = vec4f(1, twice.x, twice.y, twice.x * twice.y);

  var largest = 0;
  for (var k = 0u; k < 4; k++) { largest = max(largest, cells[corners[k]].scale); }
  var sum = vec3f();
  for (var k = 0u; k < 4; k++) {
    sum += cells[corners[k]].values * (repeats[k] * powerOfTwo(cells[corners[k]].scale - largest));
  }

  let covered = sum.z > 0;
  let mean = sum.xy / select(1, sum.z, covered);
  let at = pairAt(tile.item, pixel);
  out[at.x] = mean.x;
  out[at.y] = mean.y;
  if (KEEP_WEIGHT) { atomicStore(&extra[planeAt(tile.item, pixel)], extendScaled(sum.z, largest - SCALE_BIAS)); }
  // It is the holes that are marked, since they are usually few.
  if (FILL && !covered) {
    atomicOr(&lines[local.y], 1u << local.x);
    atomicOr(&lines[TILE.y + local.x], 1u << local.y);
  }
}

fn cover(word: u32, bits: u32) {
  if (bits == 0) { return; }
  if (atomicOr(&extra[word], bits) == 0) { atomicOr(&extra[summaryAt(word / 32)], 1u << (word % 32)); }
}

// One thread copies one row or column of the tile's coverage, which may straddle two words.
fn publishCoverage(tile: Tile, line: u32) {
  let isRow = line < TILE.y;
  let start = tile.corner + select(vec2u(line - TILE.y, 0), vec2u(0, line), isRow);
  if (line >= TILE.y + TILE.x || !isInside(start)) { return; }
  let size = min(TILE, imageSize() - tile.corner);
  let bits = extractBits(~atomicLoad(&lines[line]), 0, select(size.y, size.x, isRow));
  let first = select(columnBit(tile.item, start), planeAt(tile.item, start), isRow);
  cover(first / 32, bits << (first % 32));
  cover(first / 32 + 1, (bits >> 1) >> (31 - first % 32));
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  if (tile.item >= params.batch) { return; }
  for (var first = 0u; first < CELLS.x * CELLS.y; first += THREADS) {
    let i = first + lane;
    // Left of and above the image the position wraps, and is outside like any other.
    if (i < CELLS.x * CELLS.y) { cells[i] = cellAt(tile.item, tile.corner + vec2u(i % CELLS.x, i / CELLS.x) - 1); }
  }
  workgroupBarrier();
  if (isInside(pixelOf(tile, lane, 0))) { resolve(tile, pixelOf(tile, lane, 0)); }
  if (FILL) {
    workgroupBarrier();
    publishCoverage(tile, lane);
  }
}
