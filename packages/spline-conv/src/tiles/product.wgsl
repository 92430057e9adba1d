// One workgroup computes one tile of a matrix product. Each stage loads TILE_DEPTH terms of the sums into workgroup
// memory. A thread holds up to 8 x 8 of the sums, so it does 16 multiply-adds for each vector that it reads from there.
// Rows, columns and terms go in groups of four, and a name that ends in `Vec` or `VECS` counts those groups.
//
// The kernel supplies `Task`, `fetchLeft(task, stage, rowVec, depthVec) -> Block`, `fetchRight` likewise for a
// `columnVec`, and `termsIn(task, stage, depthVec) -> vec4<bool>`, which is false past the end of the sums.

const ROW_THREADS = TILE_ROWS / 4 / ROW_VECS;
const COLUMN_THREADS = TILE_COLUMNS / 4 / COLUMN_VECS;
const THREADS = ROW_THREADS * COLUMN_THREADS;
const DEPTH_VECS = TILE_DEPTH / 4;
const LEFT_VECS = TILE_ROWS / 4;
// The loading threads are a multiple of those that load the left tile. A few more would only add branches between
// loads.
const VECS_PER_LOAD = THREADS / DEPTH_VECS / LEFT_VECS * LEFT_VECS;
const_assert LEFT_VECS <= VECS_PER_LOAD;
const RIGHT_LOADS = (TILE_COLUMNS / 4 + VECS_PER_LOAD - 1) / VECS_PER_LOAD;
// The padding puts the blocks that neighbouring threads store in different banks.
const PADDING = 8 / DEPTH_VECS;

// A block has one vector of four rows or columns for each of four terms.
alias Block = mat4x4f;

// The sums are indexed by row group and column group, and each matrix holds four rows. They stay in registers only
// while every index is a constant, and compilers give up unrolling without warning, so no loop runs over them.
alias Sums = array<array<mat4x4f, 2>, 2>;

var<workgroup> leftTile: array<vec4f, DEPTH_VECS * (TILE_ROWS + PADDING)>;
var<workgroup> rightTile: array<vec4f, DEPTH_VECS * (TILE_COLUMNS + PADDING)>;

fn scaled(rows: mat4x4f, factors: vec4f) -> mat4x4f {
  return mat4x4f(rows[0] * factors.x, rows[1] * factors.y, rows[2] * factors.z, rows[3] * factors.w);
}

fn rowVecOf(lane: u32, r: u32) -> u32 {
  return lane % THREADS / COLUMN_THREADS + r * ROW_THREADS;
}

fn columnVecOf(lane: u32, c: u32) -> u32 {
  return lane % COLUMN_THREADS + c * COLUMN_THREADS;
}

fn stagedAt(extent: u32, vecIndex: u32, depthVec: u32, depth: u32) -> u32 {
  return depthVec * (extent + PADDING) + depth * (extent / 4) + vecIndex;
}

// The first threads fetch one block each of the left operand. The right operand's blocks start at the next thread, so
// that the loads are balanced.
fn loadStage(task: Task, stage: u32, lane: u32) {
  const FETCHERS = VECS_PER_LOAD * DEPTH_VECS;
  if (FETCHERS < THREADS && lane >= FETCHERS) { return; }
  let rowVec = lane % FETCHERS / DEPTH_VECS;
  let fetchesLeft = VECS_PER_LOAD == LEFT_VECS || rowVec < LEFT_VECS;
  let depthVec = lane % DEPTH_VECS;
  let terms = termsIn(task, stage, depthVec);
  var left = Block();
  if (fetchesLeft) { left = fetchLeft(task, stage, rowVec, depthVec); }
  for (var load = 0u; load < RIGHT_LOADS; load++) {
    let columnVec = load * VECS_PER_LOAD + (rowVec + VECS_PER_LOAD - LEFT_VECS) % VECS_PER_LOAD;
    if (columnVec >= TILE_COLUMNS / 4) { continue; }
    let right = fetchRight(task, stage, columnVec, depthVec);
    for (var k = 0u; k < 4; k++) {
      rightTile[stagedAt(TILE_COLUMNS, columnVec, depthVec, k)] = select(vec4f(), right[k], terms[k]);
    }
  }
  if (!fetchesLeft) { return; }
  for (var k = 0u; k < 4; k++) { leftTile[stagedAt(TILE_ROWS, rowVec, depthVec, k)] = select(vec4f(), left[k], terms[k]); }
}

fn plusOuter(sums: mat4x4f, left: vec4f, right: vec4f) -> mat4x4f {
  return mat4x4f(
    fma(left.xxxx, right, sums[0]), fma(left.yyyy, right, sums[1]),
    fma(left.zzzz, right, sums[2]), fma(left.wwww, right, sums[3]),
  );
}

fn addTerm(sums: ptr<function, Sums>, depth: u32, lane: u32) {
  let top = leftTile[stagedAt(TILE_ROWS, rowVecOf(lane, 0), depth / 4, depth % 4)];
  let bottom = leftTile[stagedAt(TILE_ROWS, rowVecOf(lane, ROW_VECS - 1), depth / 4, depth % 4)];
  let first = rightTile[stagedAt(TILE_COLUMNS, columnVecOf(lane, 0), depth / 4, depth % 4)];
  let second = rightTile[stagedAt(TILE_COLUMNS, columnVecOf(lane, COLUMN_VECS - 1), depth / 4, depth % 4)];
  (*sums)[0][0] = plusOuter((*sums)[0][0], top, first);
  if (COLUMN_VECS == 2) { (*sums)[0][1] = plusOuter((*sums)[0][1], top, second); }
  if (ROW_VECS == 2) { (*sums)[1][0] = plusOuter((*sums)[1][0], bottom, first); }
  if (ROW_VECS * COLUMN_VECS == 4) { (*sums)[1][1] = plusOuter((*sums)[1][1], bottom, second); }
}

fn addFourTerms(sums: ptr<function, Sums>, first: u32, lane: u32) {
  addTerm(sums, first, lane);
  addTerm(sums, first + 1, lane);
  addTerm(sums, first + 2, lane);
  addTerm(sums, first + 3, lane);
}

// This sums a range of stages, and hands each of the thread's blocks to the kernel's `finish(task, lane, r, c, sums)`.
// Every thread must call it, with the same stages.
fn multiply(task: Task, firstStage: u32, endStage: u32, lane: u32) {
  var sums = Sums();
  for (var stage = firstStage; stage < endStage; stage++) {
    loadStage(task, stage, lane);
    workgroupBarrier();
    // A loop here would take a third longer.
    const_assert TILE_DEPTH == 16;
    addFourTerms(&sums, 0, lane);
    addFourTerms(&sums, 4, lane);
    addFourTerms(&sums, 8, lane);
    addFourTerms(&sums, 12, lane);
    workgroupBarrier();
  }
  finish(task, lane, 0, 0, sums[0][0]);
  if (COLUMN_VECS == 2) { finish(task, lane, 0, 1, sums[0][1]); }
  if (ROW_VECS == 2) { finish(task, lane, 1, 0, sums[1][0]); }
  if (ROW_VECS * COLUMN_VECS == 4) { finish(task, lane, 1, 1, sums[1][1]); }
}
