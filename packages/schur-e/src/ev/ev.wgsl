// One workgroup sums the six rows of one free frame. Its threads stride over the slots of all the frame's
// blocks, so that they read `values` in order, and then add up their sums in a fixed tree.

var<storage, read> byTarget: array<u32>;
var<storage, read> targetStarts: array<u32>;
var<storage, read> columnOf: array<i32>;
var<storage, read> v: array<f32>;
var<storage, read_write> out: array<mat3x2f>;

alias Floats = mat3x2f;
const SPLITS = 256u;

fn combined(a: Floats, b: Floats) -> Floats {
  return a + b;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let frame = groupIndex(group);
  if (frame >= params.freeFrames) { return; }
  let slots = params.patchesPerFrame;
  var sum = mat3x2f();
  for (var item = targetStarts[frame] * slots + lane; item < targetStarts[frame + 1] * slots; item += 256) {
    let block = byTarget[item / slots];
    let entries = values[block * slots + item % slots];
    let column = columnOf[slotOf(blocks[block].x, item % slots)];
    if (column >= 0) { sum += entries * v[params.firstEntry + u32(column)]; }
  }

  sum = overSplits(lane, sum);
  if (lane == 0) { out[frame] = sum; }
}
