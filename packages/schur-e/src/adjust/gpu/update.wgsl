// One thread moves either the depth of one patch or one free pose. Both need only the poses' step, so they share a
// dispatch.

var<storage, read> blocks: array<vec2u>;
var<storage, read> values: array<mat3x2f>;
var<storage, read> patches: array<u32>;
var<storage, read> sourceStarts: array<u32>;
var<storage, read> w: array<mat3x2f>; // the poses' step
var<storage, read> factors: array<f32>; // [2, M]: -Q, and -Q u
var<storage, read_write> state: array<vec4f>;
var<storage, read_write> status: Status;

// This is the sum over k of (-x)^k / (2k + n)!, times n!. It is exact to float32 for x up to 16.
fn series(n: f32, x: f32) -> f32 {
  var sum = 1.0;
  for (var k = 10.0; k > 0; k -= 1) { sum = 1 - sum * x / ((2 * k + n) * (2 * k + n - 1)); }
  return sum;
}

// The exponential map uses series, since the closed forms cancel at small angles, and WGSL's sin and cos are coarse.
fn exponential(step: Vec6) -> Pose {
  let squared = dot(step[1], step[1]);
  let angle = sqrt(squared);
  var coefficients = vec4f(series(1, squared / 4) / 2, series(0, squared / 4), series(2, squared) / 2, series(3, squared) / 6);
  if (squared > 16) { coefficients = vec4f(sin(angle / 2) / angle, cos(angle / 2), (1 - cos(angle)) / squared, (1 - sin(angle) / angle) / squared); }
  let crossed = cross(step[1], step[0]);
  let correction = select(vec3f(), coefficients.z * crossed + coefficients.w * cross(step[1], crossed), angle > 1e-4);
  return Pose(vec4f(coefficients.x * step[1], coefficients.y), step[0] + correction);
}

fn movePose(row: u32) {
  let step = unpackVec6(w[row]);
  if (!isFinite(dot(step[0], step[0]) + dot(step[1], step[1]))) { fail(); }
  let motion = exponential(step);
  let pose = poseOf(params.t0 + row);
  let at = poseAt(params.iteration + 1, params.t0 + row);
  state[at] = multiplyQuaternions(motion.rotation, pose.rotation);
  state[at + 1] = vec4f(rotate(motion.rotation, pose.translation) + motion.translation, 0);
}

fn moveDepth(column: u32) {
  let step = factors[column] * columnDot(column) - factors[params.columns + column];
  if (!isFinite(step)) { fail(); }
  let slot = patches[column] - params.firstFrame * params.patchesPerFrame;
  let before = state[slotAt(params.iteration, slot)];
  let depth = before.w + step;
  let isNan = (bitcast<u32>(depth) & 0x7fffffff) > 0x7f800000;
  let clamped = select(select(max(depth, MIN_INVERSE_DEPTH), f32(RESET_INVERSE_DEPTH), depth > f32(MAX_INVERSE_DEPTH)), depth, isNan);
  state[slotAt(params.iteration + 1, slot)] = vec4f(before.xy, clamped, clamped);
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  // After a failure, the copy that this would write is the last good one.
  if (~atomicLoad(&status.notFailed) < params.iteration) { return; }
  let thread = groupIndex(group) * THREADS + lane;
  // Taking the kinds also clears them for the next iteration.
  if (thread == 0 && areAllGated(atomicExchange(&status.edgeKinds, 0))) { fail(); }
  if (thread < params.columns) {
    if (patches[thread] != UNUSED) { moveDepth(thread); }
  } else if (thread - params.columns < params.freeFrames) {
    movePose(thread - params.columns);
  }
}
