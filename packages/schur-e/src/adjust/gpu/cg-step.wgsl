// One dispatch is a whole step, in Chronopoulos and Gear's order, which has only one round of dot products. One
// workgroup takes ROWS frames. It finishes the last step's dot products for itself, and works out its neighbours' new
// residuals from their old vectors as it multiplies, so that it waits for no other workgroup.

struct Scalars { firstSquares: f32, squares: f32, stride: f32, kept: f32, isSolving: u32 }
// Two copies of each, like the vectors. The dot products are r · r and r · w, by workgroup.
struct Memory { scalars: array<Scalars, 2>, dots: array<vec2f> }

@group(0) @binding(1) var<storage, read> pairs: array<vec2u>;
@group(0) @binding(2) var<storage, read> rowStarts: array<u32>;
@group(0) @binding(3) var<storage, read> matrix: array<vec4f>; // tiled
@group(0) @binding(4) var<storage, read_write> vectors: array<Entries>;
@group(0) @binding(5) var<storage, read_write> memory: Memory;
@group(0) @binding(6) var<storage, read_write> solution: array<f32>; // of the scaled system
@group(0) @binding(7) var<storage, read_write> status: Status;

const LANES = 256 / ROWS;
alias Floats = vec2f;
const SPLITS = 256u;
// Below this, products of the residuals leave the range of float32.
const NOTHING = 1e-30;

var<workgroup> decided: Scalars;
var<workgroup> shares: array<array<f32, LANES + 1>, 6 * ROWS>;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

fn groups() -> u32 {
  return (params.freeFrames + ROWS - 1) / ROWS;
}

// Step 0 only multiplies the first residual.
fn decide(last: Scalars, dots: vec2f) -> Scalars {
  if (params.step == 0) { return Scalars(0, 0, 0, 0, 1); }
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

// The new w is left to the product.
fn advanced(old: Entries, scalars: Scalars) -> Entries {
  let s = old.y + old.z * scalars.kept;
  return Entries(old.x - s * scalars.stride, 0, s, old.x + old.w * scalars.kept);
}

// Times two rows of a block, which are three of its vectors.
fn twoRows(place: Place, row: u32, r: mat3x2f) -> vec2f {
  let stride = place.stride;
  let first = place.first + 3 * row / 2 * stride;
  let rows = mat3x4f(matrix[first], matrix[first + stride], matrix[first + 2 * stride]);
  return vec2f(dot(rows[0], vec4f(r[0], r[1])) + dot(rows[1].xy, r[2]), dot(rows[1].zw, r[0]) + dot(rows[2], vec4f(r[1], r[2])));
}

// Entries `first` and `first + 1` of a frame's new residual.
fn residualPair(frame: u32, first: u32, scalars: Scalars) -> vec2f {
  return vec2f(
    advanced(vectors[entriesAt(params.step, frame, first)], scalars).x,
    advanced(vectors[entriesAt(params.step, frame, first + 1)], scalars).x,
  );
}

fn multiplyRow(row: u32, scalars: Scalars, lane: u32) -> mat3x2f {
  var sum = mat3x2f();
  if (row >= params.freeFrames) { return sum; }
  let begin = rowStarts[row];
  let end = rowStarts[row + 1];
  for (var turn = lane; turn < end - begin; turn += LANES) {
    // Every other step runs backwards, and so starts on the blocks that are still in the cache.
    let at = select(begin + turn, end - 1 - turn, params.step % 2 == 1);
    let column = pairs[at].y;
    let r = mat3x2f(residualPair(column, 0, scalars), residualPair(column, 2, scalars), residualPair(column, 4, scalars));
    let place = tiled(at);
    sum += mat3x2f(twoRows(place, 0, r), twoRows(place, 2, r), twoRows(place, 4, r));
  }
  return sum;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group);
  if (index >= groups()) { return; }
  let next = (params.step + 1) % 2;
  // The first threads each look after one entry. What they need of it arrives while the dot products are added.
  let row = index * ROWS + lane / 6;
  let hasEntry = lane < 6 * ROWS && row < params.freeFrames;
  var old = Entries();
  var solved = 0.0;
  if (hasEntry) {
    old = vectors[entriesAt(params.step, row, lane % 6)];
    solved = solution[6 * row + lane % 6];
  }
  let last = memory.scalars[params.step % 2];
  var dots = vec2f();
  for (var other = lane; other < groups(); other += 256) { dots += memory.dots[params.step % 2 * groups() + other]; }
  dots = overSplits(lane, dots);
  if (lane == 0) { decided = decide(last, dots); }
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
  var own = advanced(old, scalars);
  if (hasEntry) {
    for (var other = 0u; other < LANES; other++) { own.y += shares[lane][other]; }
    vectors[entriesAt(next, row, lane % 6)] = own;
    solution[6 * row + lane % 6] = solved + scalars.stride * own.w;
  }
  let sum = overSplits(lane, own.x * own.xy);
  if (lane == 0) { memory.dots[next * groups() + index] = sum; }
}
