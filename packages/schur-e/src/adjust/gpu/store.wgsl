// One thread writes one element of the patches, and one pose, as they are before `iteration`. If that iteration failed,
// this is the last good state.

var<storage, read> state: array<vec4f>;
var<storage, read> columnOf: array<i32>;
var<storage, read> givenPatches: array<u32>;
var<storage, read_write> poses: array<StoredPose>;
var<storage, read_write> patches: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * THREADS + lane;
  if (thread >= 27 * params.frames * params.patchesPerFrame) { return; }
  if (thread < params.frames) {
    let pose = poseOf(thread);
    poses[thread] = StoredPose(
      pose.translation.x, pose.translation.y, pose.translation.z, pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w,
    );
  }
  var bits = givenPatches[thread];
  let slot = thread / 27 - params.firstFrame * params.patchesPerFrame;
  let mayMove = params.iteration > 0 && thread % 27 >= 18 && slot < params.sources * params.patchesPerFrame;
  if (mayMove && columnOf[slot] >= 0) { bits = bitcast<u32>(state[slotAt(params.iteration, slot)].z); }
  patches[thread] = bits;
}
