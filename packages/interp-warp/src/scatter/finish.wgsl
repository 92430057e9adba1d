// One workgroup turns the long sums of one crowded owner at a time into floats, four pixels per thread.

@group(0) @binding(4) var<storage, read> anyCrowded: u32;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (anyCrowded == 0) { return; }
  for (var index = group.id.x; index < taskCount(); index += group.grid.x) {
    let task = taskAt(index);
    let tile = task.tile;
    if (!isCrowded(sourcesOf(tile.item, tile.corner))) { continue; }
    for (var k = 0u; tile.firstChannel + k < tile.endChannel; k++) {
      storeLongSums(task, lane, k, routes[planePeakAt(tile.item, tile.firstChannel + k)]);
    }
  }
}
