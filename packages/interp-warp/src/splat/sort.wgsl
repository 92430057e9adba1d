// One thread sorts one cell's list by insertion, since the order of counting differs from run to run; one workgroup is
// a tile. A list of over MAX_SORTED sources stays as it is, for high-fan-in.wgsl.

var<storage, read> starts: array<u32>;
var<storage, read_write> lists: array<u32>;
var<storage, read_write> queue: array<u32>; // see gather.wgsl

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let cell = indexOf(tile.item, pixel);
  if (cell == 0) { queue[0] = 0; }

  let begin = starts[cell];
  let end = starts[cell + 1];
  if (end - begin > MAX_SORTED) { return; }
  for (var next = begin + 1; next < end; next++) {
    let entry = lists[next];
    var at = next;
    for (; at > begin && lists[at - 1] > entry; at--) { lists[at] = lists[at - 1]; }
    lists[at] = entry;
  }
}
