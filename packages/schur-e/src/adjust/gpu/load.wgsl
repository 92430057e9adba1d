// One thread copies one pose, and one slot, into the state, so that iterations move whole vectors and leave the inputs
// as they are.

var<storage, read> poses: array<StoredPose>;
var<storage, read> patches: array<f32>; // [K, 3, 3, 3]
var<storage, read> intrinsics: array<f32>;
var<storage, read_write> state: array<vec4f>;
var<storage, read_write> status: Status;
var<storage, read> speculation: Counts; // only if SPECULATIVE

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * THREADS + lane;
  if (thread == 0) {
    let camera = readIntrinsics();
    state[0] = camera;
    status.hasBadIntrinsics = u32(!isValidCamera(camera));
    atomicStore(&status.edgeKinds, 0);
    atomicStore(&status.notFailed, 0);
    status.isPlanInvalid = u32(SPECULATIVE && (speculation.repeats | speculation.outside) != 0);
  }
  if (thread < params.frames) {
    let pose = unpackPose(poses[thread]);
    for (var copy = 0u; copy < 2; copy++) {
      state[poseAt(copy, thread)] = pose.rotation;
      state[poseAt(copy, thread) + 1] = vec4f(pose.translation, 0);
    }
  }
  if (thread < min(params.sources, params.frames - params.firstFrame) * params.patchesPerFrame) {
    let first = 27 * (params.firstFrame * params.patchesPerFrame + thread);
    state[slotAt(0, thread)] = vec4f(patches[first + 4], patches[first + 13], patches[first + 22], patches[first + 18]);
  }
}
