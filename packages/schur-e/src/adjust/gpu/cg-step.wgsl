// One dispatch is a whole step, in Chronopoulos and Gear's order, which has only one round of dot products. One
// workgroup takes ROWS frames. It finishes the last step's dot products for itself, and works out its neighbours' new
// residuals from their old vectors as it multiplies, so that it waits for no other workgroup.

struct Scalars { firstSquares: f32, squares: f32, stride: f32, kept: f32, isSolving: u32 }
// Two copies of each, like the vectors. The dot products are r · r and r · w, by workgroup.
struct Memory { scalars: array<Scalars, 2>, dots: array<vec2f> }

@group(0) @binding(1) var<storage, read> pairs: array<vec2u>;
@group(0) @binding(2) var<storage, read> rowStarts: array<u32>;
@group(0) @binding(3) var<storage, read> matrix: array<array<mat3x4f, 3>>; // two rows in each
@group(0) @binding(4) var<storage, read> inverses: array<Block>;
@group(0) @binding(5) var<storage, read_write> vectors: array<Vectors>;
@group(0) @binding(6) var<storage, read_write> memory: Memory;
@group(0) @binding(7) var<storage, read_write> solution: array<f32>;
@group(0) @binding(8) var<storage, read_write> status: Status;

const LANES = 256 / ROWS;
alias Floats = vec2f;
const SPLITS = 256u;
// Below this, products of the residuals leave the range of float32.
const NOTHING = 1e-30;

var<workgroup> decided: Scalars;
var<workgroup> shares: array<array<f32, LANES + 1>, 6 * ROWS>;
var<workgroup> ownDots: array<vec2f, 6 * ROWS>;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

fn groups() -> u32 {
  return (params.freeFrames + ROWS - 1) / ROWS;
}

// Step 0 only multiplies the first residual.
fn decide(dots: vec2f) -> Scalars {
  if (params.step == 0) { return Scalars(0, 0, 0, 0, 1); }
  let last = memory.scalars[params.step % 2];
  if (last.isSolving == 0) { return last; }
  let isFirst = params.step == 1;
  let firstSquares = select(last.firstSquares, dots.x, isFirst);
  let kept = select(dots.x / last.squares, 0, isFirst);
  let curvature = dots.y - select(kept * dots.x / last.stride, 0, isFirst);
  let isSolved = isFinite(dots.x) && dots.x <= max(firstSquares / f32(REDUCTION) / f32(REDUCTION), NOTHING);
  let isStuck = !isSolved && (!isPositive(curvature) || params.step > MOST_STEPS);
  if (isStuck) { fail(); }
  return Scalars(firstSquares, dots.x, dots.x / curvature, kept, u32(!isSolved && !isStuck));
}

fn advanced(frame: u32, scalars: Scalars) -> Vectors {
  let old = vectors[params.step % 2 * params.freeFrames + frame];
  let s = old.w + old.s * scalars.kept;
  return Vectors(old.r - s * scalars.stride, Vector(), old.r + old.p * scalars.kept, s);
}

fn twoRows(rows: mat3x4f, r: Vector) -> vec2f {
  return vec2f(dot(rows[0], vec4f(r[0], r[1])) + dot(rows[1].xy, r[2]), dot(rows[1].zw, r[0]) + dot(rows[2], vec4f(r[1], r[2])));
}

fn multiplyRow(row: u32, scalars: Scalars, lane: u32) -> Vector {
  var sum = Vector();
  if (row >= params.freeFrames) { return sum; }
  for (var at = rowStarts[row] + lane; at < rowStarts[row + 1]; at += LANES) {
    let block = matrix[at];
    let r = advanced(pairs[at].y, scalars).r;
    sum += Vector(twoRows(block[0], r), twoRows(block[1], r), twoRows(block[2], r));
  }
  return sum;
}

fn entryOf(vector: Vector, entry: u32) -> f32 {
  let pair = select(select(vector[0], vector[1], entry >= 2), vector[2], entry >= 4);
  return select(pair.x, pair.y, entry % 2 == 1);
}

// Moves one entry of the solution, which is L⁻ᵀ times that of the scaled system, and gives its dot products.
fn finishEntry(row: u32, entry: u32, own: Vectors, stride: f32) -> vec2f {
  var direction = 0.0;
  for (var k = 0u; k < 6; k++) { direction += inverses[row][k][entry] * own.p[k / 2][k % 2]; }
  solution[6 * row + entry] += stride * direction;
  return entryOf(own.r, entry) * vec2f(entryOf(own.r, entry), entryOf(own.w, entry));
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group);
  if (index >= groups()) { return; }
  let next = (params.step + 1) % 2;
  var dots = vec2f();
  for (var other = lane; other < groups(); other += 256) { dots += memory.dots[params.step % 2 * groups() + other]; }
  dots = overSplits(lane, dots);
  if (lane == 0) { decided = decide(dots); }
  let scalars = workgroupUniformLoad(&decided);
  if (index == 0 && lane == 0) {
    memory.scalars[next] = scalars;
    status.isSolving = scalars.isSolving;
    status.progress = scalars.squares / scalars.firstSquares;
  }
  if (scalars.isSolving == 0) { return; }

  let share = multiplyRow(index * ROWS + lane / LANES, scalars, lane % LANES);
  for (var entry = 0u; entry < 6; entry++) { shares[lane / LANES * 6 + entry][lane % LANES] = share[entry / 2][entry % 2]; }
  workgroupBarrier();
  if (lane < 6 * ROWS) {
    var sum = 0.0;
    for (var other = 0u; other < LANES; other++) { sum += shares[lane][other]; }
    shares[lane][LANES] = sum;
  }
  workgroupBarrier();

  let row = index * ROWS + lane / 6;
  if (lane < 6 * ROWS && row < params.freeFrames) {
    var own = advanced(row, scalars);
    for (var entry = 0u; entry < 6; entry++) { own.w[entry / 2][entry % 2] = shares[lane / 6 * 6 + entry][LANES]; }
    if (lane % 6 == 0) { vectors[next * params.freeFrames + row] = own; }
    ownDots[lane] = finishEntry(row, lane % 6, own, scalars.stride);
  }
  workgroupBarrier();
  if (lane > 0) { return; }
  var sum = vec2f();
  for (var other = 0u; other < 6 * ROWS; other++) { sum += ownDots[other]; }
  memory.dots[next * groups() + index] = sum;
}
