// One dispatch is a whole step, in Chronopoulos and Gear's variant, which has only one round of dot products. One
// workgroup takes ROWS frames. It finishes the previous step's dot products for itself, and recomputes its neighbours'
// new residuals from their old vectors as it multiplies, so that it waits for no other workgroup.

struct Scalars { firstRr: f32, rr: f32, alpha: f32, beta: f32, isSolving: u32 }
// There are two copies of each member, as of the vectors. `dots` holds each workgroup's part of r · r and r · w.
struct Recurrence { @size(4 * SCALAR_WORDS) scalars: array<Scalars, 2>, dots: array<vec2f> }

var<storage, read> pairs: array<vec2u>;
var<storage, read> rowStarts: array<u32>;
var<storage, read> matrix: array<vec4f>; // in tiles
var<storage, read_write> vectors: array<Entries>;
var<storage, read_write> recurrence: Recurrence;
var<storage, read_write> solution: array<f32>; // of the scaled system
var<storage, read_write> status: Status;

const LANES = 256 / ROWS;
alias Floats = vec2f;
const SPLITS = 256u;
// Below this r · r, products of the residuals leave the range of float32.
const MIN_RR = 1e-30;

var<workgroup> sharedScalars: Scalars;
var<workgroup> partials: array<array<f32, LANES + 1>, 6 * ROWS>;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

fn groups() -> u32 {
  return (params.freeFrames + ROWS - 1) / ROWS;
}

// Step 0 only multiplies the first residual.
fn nextScalars(last: Scalars, dots: vec2f) -> Scalars {
  if (params.step == 0) { return Scalars(0, 0, 0, 0, 1); }
  if (last.isSolving == 0) { return last; }
  let isFirst = params.step == 1;
  let firstRr = select(last.firstRr, dots.x, isFirst);
  let beta = select(dots.x / last.rr, 0, isFirst);
  let curvature = dots.y - select(beta * dots.x / last.alpha, 0, isFirst);
  let isSolved = isFinite(dots.x) && dots.x <= max(firstRr / f32(REDUCTION) / f32(REDUCTION), MIN_RR);
  let hasFailed = !isSolved && (!isPositive(curvature) || params.step > MAX_STEPS);
  if (hasFailed) { fail(); }
  return Scalars(firstRr, dots.x, dots.x / curvature, beta, u32(!isSolved && !hasFailed));
}

// The matrix product supplies the new w later.
fn advance(old: Entries, scalars: Scalars) -> Entries {
  let s = old.y + old.z * scalars.beta;
  return Entries(old.x - s * scalars.alpha, 0, s, old.x + old.w * scalars.beta);
}

// This multiplies r by two rows of a block, from `row` on, which are three of its vec4s.
fn twoRows(address: TiledAddress, row: u32, r: mat3x2f) -> vec2f {
  let stride = address.stride;
  let first = address.first + 3 * row / 2 * stride;
  let rows = mat3x4f(matrix[first], matrix[first + stride], matrix[first + 2 * stride]);
  return vec2f(dot(rows[0], vec4f(r[0], r[1])) + dot(rows[1].xy, r[2]), dot(rows[1].zw, r[0]) + dot(rows[2], vec4f(r[1], r[2])));
}

// This returns entries `first` and `first + 1` of a frame's new residual.
fn residualPair(frame: u32, first: u32, scalars: Scalars) -> vec2f {
  return vec2f(
    advance(vectors[entriesAt(params.step, frame, first)], scalars).x,
    advance(vectors[entriesAt(params.step, frame, first + 1)], scalars).x,
  );
}

fn multiplyRow(row: u32, scalars: Scalars, lane: u32) -> mat3x2f {
  var sum = mat3x2f();
  if (row >= params.freeFrames) { return sum; }
  let begin = rowStarts[row];
  let end = rowStarts[row + 1];
  for (var k = lane; k < end - begin; k += LANES) {
    // Every other step runs backwards, and so starts on the blocks that are still in the cache.
    let at = select(begin + k, end - 1 - k, params.step % 2 == 1);
    let column = pairs[at].y;
    let r = mat3x2f(residualPair(column, 0, scalars), residualPair(column, 2, scalars), residualPair(column, 4, scalars));
    let address = tiledAddress(at);
    sum += mat3x2f(twoRows(address, 0, r), twoRows(address, 2, r), twoRows(address, 4, r));
  }
  return sum;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group);
  if (index >= groups()) { return; }
  let next = (params.step + 1) % 2;
  // The first threads each update one entry. Its loads are issued here, to overlap with the sum of the dot products.
  let row = index * ROWS + lane / 6;
  let hasEntry = lane < 6 * ROWS && row < params.freeFrames;
  var old = Entries();
  var solved = 0.0;
  if (hasEntry) {
    old = vectors[entriesAt(params.step, row, lane % 6)];
    solved = solution[6 * row + lane % 6];
  }
  let last = recurrence.scalars[params.step % 2];
  var dots = vec2f();
  for (var other = lane; other < groups(); other += 256) { dots += recurrence.dots[params.step % 2 * groups() + other]; }
  dots = overSplits(lane, dots);
  if (lane == 0) { sharedScalars = nextScalars(last, dots); }
  let scalars = workgroupUniformLoad(&sharedScalars);
  if (index == 0 && lane == 0) {
    recurrence.scalars[next] = scalars;
    status.isSolving = scalars.isSolving;
    status.progress = scalars.rr / scalars.firstRr;
  }
  if (scalars.isSolving == 0) { return; }

  let partial = multiplyRow(index * ROWS + lane / LANES, scalars, lane % LANES);
  for (var entry = 0u; entry < 6; entry++) { partials[lane / LANES * 6 + entry][lane % LANES] = partial[entry / 2][entry % 2]; }
  workgroupBarrier();
  var own = advance(old, scalars);
  if (hasEntry) {
    for (var other = 0u; other < LANES; other++) { own.y += partials[lane][other]; }
    vectors[entriesAt(next, row, lane % 6)] = own;
    solution[6 * row + lane % 6] = solved + scalars.alpha * own.w;
  }
  let sum = overSplits(lane, own.x * own.xy);
  if (lane == 0) { recurrence.dots[next * groups() + index] = sum; }
}
