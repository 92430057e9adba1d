// One workgroup makes one tile of a matrix product, DEPTH terms of the sums at a stage. A thread holds up to 8 x 8
// of the sums, so that it does 16 multiply-adds for each vector it reads from workgroup memory. The next stage's
// loads are in flight meanwhile. Everything is counted in quads: four rows, columns or terms.
//
// The kernel supplies `Task`, and `fetchLeft` and `fetchRight(task, stage, quad, depthQuad) -> Block`, which must
// give zeros past the end of the sums. LEFT_ALONG_DEPTH and RIGHT_ALONG_DEPTH say which way their rows run.

const ROW_THREADS = TILE_ROWS / 4 / ROW_QUADS;
const COLUMN_THREADS = TILE_COLUMNS / 4 / COLUMN_QUADS;
const THREADS = ROW_THREADS * COLUMN_THREADS;
const DEPTH_QUADS = DEPTH / 4;
const LEFT_BLOCKS = TILE_ROWS / 4 * DEPTH_QUADS;
const RIGHT_BLOCKS = TILE_COLUMNS / 4 * DEPTH_QUADS;
const LEFT_TURNS = (LEFT_BLOCKS + THREADS - 1) / THREADS;
const RIGHT_TURNS = (RIGHT_BLOCKS + THREADS - 1) / THREADS;
// Spreads the blocks that neighbouring threads store over the banks.
const SKEW = 8 / DEPTH_QUADS;

// A quad from each of four rows, with a factor for each row.
struct Block { rows: mat4x4f, factors: vec4f }

struct Fetched { left: array<Block, LEFT_TURNS>, right: array<Block, RIGHT_TURNS> }

// By row quad, column quad, and row within the quad.
alias Sums = array<array<array<vec4f, 4>, COLUMN_QUADS>, ROW_QUADS>;

var<workgroup> leftStage: array<vec4f, DEPTH_QUADS * (TILE_ROWS + SKEW)>;
var<workgroup> rightStage: array<vec4f, DEPTH_QUADS * (TILE_COLUMNS + SKEW)>;

fn plain(rows: mat4x4f) -> Block {
  return Block(rows, vec4f(1));
}

fn four(first: u32) -> vec4u {
  return first + vec4u(0, 1, 2, 3);
}

fn rowQuadOf(lane: u32, r: u32) -> u32 {
  return lane / COLUMN_THREADS % ROW_THREADS + r * ROW_THREADS;
}

fn columnQuadOf(lane: u32, c: u32) -> u32 {
  return lane % COLUMN_THREADS + c * COLUMN_THREADS;
}

fn stagedAt(extent: u32, quad: u32, depthQuad: u32, depth: u32) -> u32 {
  return depthQuad * (extent + SKEW) + depth * (extent / 4) + quad;
}

fn byDepth(block: Block, alongDepth: bool) -> mat4x4f {
  let rows = block.rows;
  let factors = block.factors;
  let scaled = mat4x4f(rows[0] * factors.x, rows[1] * factors.y, rows[2] * factors.z, rows[3] * factors.w);
  if (alongDepth) { return transpose(scaled); }
  return scaled;
}

fn fetch(task: Task, stage: u32, lane: u32) -> Fetched {
  var fetched = Fetched();
  for (var turn = 0u; turn < LEFT_TURNS; turn++) {
    let block = turn * THREADS + lane % THREADS;
    if (block < LEFT_BLOCKS) { fetched.left[turn] = fetchLeft(task, stage, block / DEPTH_QUADS, block % DEPTH_QUADS); }
  }
  for (var turn = 0u; turn < RIGHT_TURNS; turn++) {
    let block = turn * THREADS + lane % THREADS;
    if (block < RIGHT_BLOCKS) { fetched.right[turn] = fetchRight(task, stage, block / DEPTH_QUADS, block % DEPTH_QUADS); }
  }
  return fetched;
}

fn stash(fetched: Fetched, lane: u32) {
  for (var turn = 0u; turn < LEFT_TURNS; turn++) {
    let block = turn * THREADS + lane % THREADS;
    if (block >= LEFT_BLOCKS) { continue; }
    let values = byDepth(fetched.left[turn], LEFT_ALONG_DEPTH);
    for (var k = 0u; k < 4; k++) { leftStage[stagedAt(TILE_ROWS, block / DEPTH_QUADS, block % DEPTH_QUADS, k)] = values[k]; }
  }
  for (var turn = 0u; turn < RIGHT_TURNS; turn++) {
    let block = turn * THREADS + lane % THREADS;
    if (block >= RIGHT_BLOCKS) { continue; }
    let values = byDepth(fetched.right[turn], RIGHT_ALONG_DEPTH);
    for (var k = 0u; k < 4; k++) { rightStage[stagedAt(TILE_COLUMNS, block / DEPTH_QUADS, block % DEPTH_QUADS, k)] = values[k]; }
  }
}

fn addTerm(sums: ptr<function, Sums>, depth: u32, lane: u32) {
  for (var r = 0u; r < ROW_QUADS; r++) {
    let left = leftStage[stagedAt(TILE_ROWS, rowQuadOf(lane, r), depth / 4, depth % 4)];
    for (var c = 0u; c < COLUMN_QUADS; c++) {
      let right = rightStage[stagedAt(TILE_COLUMNS, columnQuadOf(lane, c), depth / 4, depth % 4)];
      let old = (*sums)[r][c];
      (*sums)[r][c] = array(
        fma(left.xxxx, right, old[0]), fma(left.yyyy, right, old[1]),
        fma(left.zzzz, right, old[2]), fma(left.wwww, right, old[3]),
      );
    }
  }
}

// Every thread must call it, with the same stages.
fn multiply(task: Task, firstStage: u32, endStage: u32, lane: u32) -> Sums {
  var sums = Sums();
  var fetched = fetch(task, firstStage, lane);
  for (var stage = firstStage; stage < endStage; stage++) {
    stash(fetched, lane);
    workgroupBarrier();
    if (stage + 1 < endStage) { fetched = fetch(task, stage + 1, lane); }
    for (var depth = 0u; depth < DEPTH; depth++) { addTerm(&sums, depth, lane); }
    workgroupBarrier();
  }
  return sums;
}
