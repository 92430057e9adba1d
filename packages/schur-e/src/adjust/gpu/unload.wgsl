// One thread writes one element of the patches, and one pose, as they are before `iteration`: the last good state, if
// that iteration failed.

@group(0) @binding(1) var<storage, read> state: array<vec4f>;
@group(0) @binding(2) var<storage, read> columnOf: array<i32>;
@group(0) @binding(3) var<storage, read> givenPatches: array<u32>;
@group(0) @binding(4) var<storage, read_write> poses: array<StoredPose>;
@group(0) @binding(5) var<storage, read_write> patches: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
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
