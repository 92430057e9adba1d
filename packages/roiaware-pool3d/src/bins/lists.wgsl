// Reading what bin.wgsl wrote, in a kernel that binds `ends`.

// Where a voxel's kept points begin and end in `lists`.
fn keptRange(box: u32, voxel: u32) -> vec2u {
  let at = box * params.voxels + voxel;
  let begin = select(ends[max(at, 1) - 1], 0, voxel == 0);
  return box * params.listLength + vec2u(begin, ends[at]);
}
