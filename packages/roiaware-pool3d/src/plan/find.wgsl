// One thread finds the voxels of one point, by ascending box. It counts itself in each, and sets its bit in each
// box's mask: integer atomics, whose outcome does not depend on their order.

@group(0) @binding(4) var<storage, read_write> tables: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> visits: array<u32>; // [1 + visitRoom, P]: how many, then the slots
@group(0) @binding(6) var<storage, read_write> snapshot: array<f32>; // [P, 3]

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let point = groupIndex(group) * 256 + lane;
  if (point >= params.points) { return; }
  let probe = probeAt(point);
  if (SNAPSHOT) {
    for (var axis = 0u; axis < 3; axis++) { snapshot[3 * point + axis] = probe.point[axis]; }
  }

  var found = 0u;
  for (var bundle = 0u; bundle < select(bundleCount(), 0, params.cap == 0); bundle++) {
    for (var left = candidates(bundle, probe); left != 0; left &= left - 1) {
      let index = bundle * 32 + firstTrailingBit(left);
      let box = boxAt(index);
      if (!sees(box, probe)) { continue; }
      let voxel = voxelOf(box, probe.point) - params.firstVoxel;
      if (voxel >= params.voxels) { continue; }
      let slot = index * params.voxels + voxel;
      atomicAdd(&tables[countAt(slot)], 1);
      atomicOr(&tables[maskAt(index, point / 32)], 1u << (point % 32));
      found++;
      if (found <= params.visitRoom) { visits[found * params.points + point] = slot; }
    }
  }
  if (params.visitRoom > 0) { visits[point] = found; }
}
