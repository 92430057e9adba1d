// One workgroup makes one tile of a matrix product, DEPTH terms of the sums at a stage. A thread holds up to 8 x 8
// of the sums, so that it does 16 multiply-adds for each vector it reads from workgroup memory. Everything is
// counted in quads.
//
// The kernel supplies `Task`; `fetchLeft` and `fetchRight(task, stage, quad, depthQuad) -> Block`; and
// `termsIn(task, stage, depthQuad) -> vec4<bool>`, false past the end of the sums.

const DEPTH = 16u;
const ROW_THREADS = TILE_ROWS / 4 / ROW_QUADS;
const COLUMN_THREADS = TILE_COLUMNS / 4 / COLUMN_QUADS;
const THREADS = ROW_THREADS * COLUMN_THREADS;
const DEPTH_QUADS = DEPTH / 4;
const LEFT_QUADS = TILE_ROWS / 4;
// Whole sets of the left operand's fetchers: a few threads more would only add branches between the loads.
const QUADS_PER_TURN = THREADS / DEPTH_QUADS / LEFT_QUADS * LEFT_QUADS;
const_assert LEFT_QUADS <= QUADS_PER_TURN;
const RIGHT_TURNS = (TILE_COLUMNS / 4 + QUADS_PER_TURN - 1) / QUADS_PER_TURN;
// Spreads the blocks that neighbouring threads store over the banks.
const SKEW = 8 / DEPTH_QUADS;

// For each of four terms, a quad of rows or columns.
alias Block = mat4x4f;

// By row quad and column quad; a matrix holds four rows. They stay in registers only while every index is a
// constant, and compilers give up unrolling without warning, so no loop runs over them.
alias Sums = array<array<mat4x4f, 2>, 2>;

var<workgroup> leftStage: array<vec4f, DEPTH_QUADS * (TILE_ROWS + SKEW)>;
var<workgroup> rightStage: array<vec4f, DEPTH_QUADS * (TILE_COLUMNS + SKEW)>;

fn scaled(rows: mat4x4f, factors: vec4f) -> mat4x4f {
  return mat4x4f(rows[0] * factors.x, rows[1] * factors.y, rows[2] * factors.z, rows[3] * factors.w);
}

fn rowQuadOf(lane: u32, r: u32) -> u32 {
  return lane % THREADS / COLUMN_THREADS + r * ROW_THREADS;
}

fn columnQuadOf(lane: u32, c: u32) -> u32 {
  return lane % COLUMN_THREADS + c * COLUMN_THREADS;
}

fn stagedAt(extent: u32, quad: u32, depthQuad: u32, depth: u32) -> u32 {
  return depthQuad * (extent + SKEW) + depth * (extent / 4) + quad;
}

// The first threads fetch a block each of the left operand. The right one is dealt out from there on, so that no
// thread waits for more loads than it must.
fn loadStage(task: Task, stage: u32, lane: u32) {
  const FETCHERS = QUADS_PER_TURN * DEPTH_QUADS;
  if (FETCHERS < THREADS && lane >= FETCHERS) { return; }
  let quad = lane % FETCHERS / DEPTH_QUADS;
  let fetchesLeft = QUADS_PER_TURN == LEFT_QUADS || quad < LEFT_QUADS;
  let depthQuad = lane % DEPTH_QUADS;
  let terms = termsIn(task, stage, depthQuad);
  var left = Block();
  if (fetchesLeft) { left = fetchLeft(task, stage, quad, depthQuad); }
  for (var turn = 0u; turn < RIGHT_TURNS; turn++) {
    let rightQuad = turn * QUADS_PER_TURN + (quad + QUADS_PER_TURN - LEFT_QUADS) % QUADS_PER_TURN;
    if (rightQuad >= TILE_COLUMNS / 4) { continue; }
    let right = fetchRight(task, stage, rightQuad, depthQuad);
    for (var k = 0u; k < 4; k++) {
      rightStage[stagedAt(TILE_COLUMNS, rightQuad, depthQuad, k)] = select(vec4f(), right[k], terms[k]);
    }
  }
  if (!fetchesLeft) { return; }
  for (var k = 0u; k < 4; k++) { leftStage[stagedAt(TILE_ROWS, quad, depthQuad, k)] = select(vec4f(), left[k], terms[k]); }
}

fn plusOuter(sums: mat4x4f, left: vec4f, right: vec4f) -> mat4x4f {
  return mat4x4f(
    fma(left.xxxx, right, sums[0]), fma(left.yyyy, right, sums[1]),
    fma(left.zzzz, right, sums[2]), fma(left.wwww, right, sums[3]),
  );
}

fn addTerm(sums: ptr<function, Sums>, depth: u32, lane: u32) {
  let top = leftStage[stagedAt(TILE_ROWS, rowQuadOf(lane, 0), depth / 4, depth % 4)];
  let bottom = leftStage[stagedAt(TILE_ROWS, rowQuadOf(lane, ROW_QUADS - 1), depth / 4, depth % 4)];
  let first = rightStage[stagedAt(TILE_COLUMNS, columnQuadOf(lane, 0), depth / 4, depth % 4)];
  let second = rightStage[stagedAt(TILE_COLUMNS, columnQuadOf(lane, COLUMN_QUADS - 1), depth / 4, depth % 4)];
  (*sums)[0][0] = plusOuter((*sums)[0][0], top, first);
  if (COLUMN_QUADS == 2) { (*sums)[0][1] = plusOuter((*sums)[0][1], top, second); }
  if (ROW_QUADS == 2) { (*sums)[1][0] = plusOuter((*sums)[1][0], bottom, first); }
  if (ROW_QUADS * COLUMN_QUADS == 4) { (*sums)[1][1] = plusOuter((*sums)[1][1], bottom, second); }
}

fn addFourTerms(sums: ptr<function, Sums>, first: u32, lane: u32) {
  addTerm(sums, first, lane);
  addTerm(sums, first + 1, lane);
  addTerm(sums, first + 2, lane);
  addTerm(sums, first + 3, lane);
}

// Ends in the kernel's `finish(task, lane, r, c, sums)` for each of the thread's blocks. Every thread must call it,
// with the same stages.
fn multiply(task: Task, firstStage: u32, endStage: u32, lane: u32) {
  var sums = Sums();
  for (var stage = firstStage; stage < endStage; stage++) {
    loadStage(task, stage, lane);
    workgroupBarrier();
    // As a loop, this takes a third longer.
    addFourTerms(&sums, 0, lane);
    addFourTerms(&sums, 4, lane);
    addFourTerms(&sums, 8, lane);
    addFourTerms(&sums, 12, lane);
    workgroupBarrier();
  }
  finish(task, lane, 0, 0, sums[0][0]);
  if (COLUMN_QUADS == 2) { finish(task, lane, 0, 1, sums[0][1]); }
  if (ROW_QUADS == 2) { finish(task, lane, 1, 0, sums[1][0]); }
  if (ROW_QUADS * COLUMN_QUADS == 4) { finish(task, lane, 1, 1, sums[1][1]); }
}
