// One thread writes one source into its cell's list, in the order in which they were counted; one workgroup is a tile.

var<storage, read> starts: array<u32>;
var<storage, read> ranks: array<u32>;
var<storage, read_write> lists: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let rank = ranks[indexOf(tile.item, pixel)];
  let source = sourceAt(tile.item, pixel);
  if (source.live) { lists[starts[cellOf(tile.item, source)] + rank] = offsetOf(pixel); }
}
