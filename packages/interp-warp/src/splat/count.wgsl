// One thread counts one source in its cell, and notes how many came before it; one workgroup is a tile.

var<storage, read_write> counts: array<atomic<u32>>;
var<storage, read_write> ranks: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let source = sourceAt(tile.item, pixel);
  if (source.live) { ranks[indexOf(tile.item, pixel)] = atomicAdd(&counts[cellOf(tile.item, source)], 1); }
}
