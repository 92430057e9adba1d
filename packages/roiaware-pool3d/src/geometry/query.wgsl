// These functions serve kernels in which a thread takes one point, in the order that the caller gave.

var<storage, read> boxGroups: array<BoxGroup>;
var<storage, read> points: array<f32>; // [P, pointStride]
var<storage, read> pointBatch: array<u32>;

// Workgroup memory starts at 0, so the low end of each range is kept as its complement and found by atomicMax.
var<workgroup> batchBounds: array<atomic<u32>, 2>;
var<workgroup> boxGroupBounds: array<atomic<u32>, 2>;

fn queryAt(index: u32) -> Query {
  var query = Query(pointAt(index), 0);
  if (BATCHED) { query.batch = pointBatch[index]; }
  return query;
}

// Returns the groups of boxes that may share a batch number with any point of this workgroup. Sweeps usually come one
// after another, and then a point searches only its own sweep's boxes. Every thread must call it.
fn boxGroupsToSearch(query: Query, lane: u32) -> Range {
  if (!BATCHED) { return Range(0, boxGroupCount()); }
  atomicMax(&batchBounds[0], ~query.batch);
  atomicMax(&batchBounds[1], query.batch);
  workgroupBarrier();
  let pointRange = vec2u(~atomicLoad(&batchBounds[0]), atomicLoad(&batchBounds[1]));
  for (var boxGroup = lane; boxGroup < boxGroupCount(); boxGroup += THREADS) {
    let boxRange = boxGroups[boxGroup].batches;
    if (boxRange.y < pointRange.x || pointRange.y < boxRange.x) { continue; }
    atomicMax(&boxGroupBounds[0], ~boxGroup);
    atomicMax(&boxGroupBounds[1], boxGroup + 1);
  }
  workgroupBarrier();
  let end = atomicLoad(&boxGroupBounds[1]);
  return Range(min(~atomicLoad(&boxGroupBounds[0]), end), end);
}
