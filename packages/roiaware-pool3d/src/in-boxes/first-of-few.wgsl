// One workgroup prepares all the boxes for itself, then each thread tests one point against every one. That is
// more work than first.wgsl does, but a small scene is over sooner than a second dispatch would take to record.

@group(0) @binding(1) var<storage, read> rois: array<f32>;
@group(0) @binding(2) var<storage, read> points: array<f32>;
@group(0) @binding(3) var<storage, read> pointBatch: array<u32>;
@group(0) @binding(5) var<storage, read> roiBatch: array<u32>;

const RUN = 8u;

var<workgroup> boxes: array<Box, 256>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = min(groupIndex(group) * 256 + lane, params.points - 1);
  let point = pointAt(index);
  var batch = 0u;
  if (BATCHED) { batch = pointBatch[index]; }
  boxes[lane] = prepared(lane);
  workgroupBarrier();

  var first = 0xffffffffu;
  for (var run = 0u; run < params.boxes; run += RUN) {
    for (var k = 0u; k < RUN; k++) {
      let box = boxes[run + k];
      first = select(first, min(first, run + k), (box.batch == batch) & holds(box, point));
    }
  }
  out[index] = select(-1, bitcast<i32>(first), isFinite(point));
}
