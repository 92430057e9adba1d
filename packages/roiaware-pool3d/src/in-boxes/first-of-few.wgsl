// One workgroup prepares all the boxes for itself, then each thread tests one point against every one. That is
// more work than first.wgsl does, but a small scene is over sooner than a second dispatch would take to record.

var<storage, read> rois: array<f32>;
var<storage, read> points: array<f32>;
var<storage, read> pointBatch: array<u32>;
var<storage, read> roiBatch: array<u32>;

const UNROLL = 8u;

var<workgroup> boxes: array<Box, THREADS>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = min(groupIndex(group) * THREADS + lane, params.points - 1);
  let point = pointAt(index);
  var batch = 0u;
  if (BATCHED) { batch = pointBatch[index]; }
  boxes[lane] = readBox(lane);
  workgroupBarrier();

  var first = 0xffffffffu;
  for (var start = 0u; start < params.boxes; start += UNROLL) {
    for (var k = 0u; k < UNROLL; k++) {
      let box = boxes[start + k];
      first = select(first, min(first, start + k), (box.batch == batch) & contains(box, point));
    }
  }
  out[index] = select(-1, bitcast<i32>(first), isFinite(point));
}
