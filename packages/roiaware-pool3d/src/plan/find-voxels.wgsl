// One thread finds the voxels of one point in the boxes that have masks, by ascending box. It counts the point in each
// voxel, and sets its bit in each box's mask. Both are integer atomics, whose outcome does not depend on their order.

var<storage, read_write> tables: array<atomic<u32>>;
var<storage, read_write> hits: array<u32>; // [1 + hitCapacity, P]: the count, then the slots
var<storage, read_write> snapshot: array<f32>; // [P, 3]
var<storage, read_write> masks: array<atomic<u32>>; // [masked, maskWords], if there are lists

fn extendMaskRanges(searched: Range, firstWord: u32, lane: u32) {
  for (var boxGroup = searched.begin + lane; boxGroup < searched.end; boxGroup += THREADS) {
    atomicMax(&tables[maskRangeAt(boxGroup)], ~firstWord);
    atomicMax(&tables[maskRangeAt(boxGroup) + 1], min(firstWord + THREADS / 32, params.maskWords));
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let point = groupIndex(group) * THREADS + lane;
  if (groupIndex(group) * THREADS >= params.points) { return; }
  let query = queryAt(min(point, params.points - 1));
  let sameBatch = boxGroupsToSearch(query, lane);
  let maskedEnd = params.firstMasked + params.masked;
  let masked = Range(params.firstMasked / BOXES_PER_GROUP, (maskedEnd + BOXES_PER_GROUP - 1) / BOXES_PER_GROUP);
  let searched = Range(max(sameBatch.begin, masked.begin), min(sameBatch.end, masked.end));
  if (BATCHED) { extendMaskRanges(searched, (point - lane) / 32, lane); }
  if (point >= params.points || (params.firstMasked > 0 && searched.begin >= searched.end)) { return; }
  if (SNAPSHOT) {
    for (var axis = 0u; axis < 3; axis++) { snapshot[3 * point + axis] = query.point[axis]; }
  }

  var found = 0u;
  if (params.firstMasked > 0 && params.hitCapacity > 0) { found = hits[point]; }
  for (var boxGroup = searched.begin; boxGroup < select(searched.end, 0, params.cap == 0); boxGroup++) {
    for (var remaining = candidates(boxGroup, query); remaining != 0; remaining &= remaining - 1) {
      let index = boxGroup * BOXES_PER_GROUP + firstTrailingBit(remaining);
      let box = boxAt(index);
      if (!containsQuery(box, query)) { continue; }
      let voxel = voxelOf(box, query.point) - params.firstVoxel;
      if (voxel >= params.voxels) { continue; }
      let slot = index * params.voxels + voxel;
      atomicAdd(&tables[countAt(slot)], 1);
      if (params.maskWords > 0) {
        atomicOr(&masks[(index - params.firstMasked) * params.maskWords + point / 32], 1u << (point % 32));
      }
      found++;
      if (found <= params.hitCapacity) { hits[found * params.points + point] = slot; }
    }
  }
  if (params.hitCapacity > 0) { hits[point] = found; }
}
