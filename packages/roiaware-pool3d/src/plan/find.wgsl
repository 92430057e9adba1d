// One thread finds the voxels of one point in the masked boxes, by ascending box. It counts itself in each, and sets
// its bit in each box's mask: integer atomics, whose outcome does not depend on their order.

@group(0) @binding(4) var<storage, read_write> tables: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> visits: array<u32>; // [1 + visitRoom, P]: how many, then the slots
@group(0) @binding(6) var<storage, read_write> snapshot: array<f32>; // [P, 3]
@group(0) @binding(7) var<storage, read_write> masks: array<atomic<u32>>; // [masked, maskWords], if there are lists

fn extendReach(searched: Range, firstWord: u32, lane: u32) {
  for (var bundle = searched.begin + lane; bundle < searched.end; bundle += 256) {
    atomicMax(&tables[reachAt(bundle)], ~firstWord);
    atomicMax(&tables[reachAt(bundle) + 1], min(firstWord + 256 / 32, params.maskWords));
  }
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let point = groupIndex(group) * 256 + lane;
  if (groupIndex(group) * 256 >= params.points) { return; }
  let probe = probeAt(min(point, params.points - 1));
  let ours = bundlesToSearch(probe, lane);
  let searched = Range(max(ours.begin, params.firstMasked / 32), min(ours.end, (params.firstMasked + params.masked + 31) / 32));
  if (BATCHED) { extendReach(searched, (point - lane) / 32, lane); }
  if (point >= params.points || (params.firstMasked > 0 && searched.begin >= searched.end)) { return; }
  if (SNAPSHOT) {
    for (var axis = 0u; axis < 3; axis++) { snapshot[3 * point + axis] = probe.point[axis]; }
  }

  var found = 0u;
  if (params.firstMasked > 0 && params.visitRoom > 0) { found = visits[point]; }
  for (var bundle = searched.begin; bundle < select(searched.end, 0, params.cap == 0); bundle++) {
    for (var left = candidates(bundle, probe); left != 0; left &= left - 1) {
      let index = bundle * 32 + firstTrailingBit(left);
      let box = boxAt(index);
      if (!sees(box, probe)) { continue; }
      let voxel = voxelOf(box, probe.point) - params.firstVoxel;
      if (voxel >= params.voxels) { continue; }
      let slot = index * params.voxels + voxel;
      atomicAdd(&tables[countAt(slot)], 1);
      if (params.maskWords > 0) { atomicOr(&masks[(index - params.firstMasked) * params.maskWords + point / 32], 1u << (point % 32)); }
      found++;
      if (found <= params.visitRoom) { visits[found * params.points + point] = slot; }
    }
  }
  if (params.visitRoom > 0) { visits[point] = found; }
}
