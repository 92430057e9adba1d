// One thread sums one pixel's terms in one slice, as floats in the order of the sorted lists; one workgroup is a tile.
// A pixel with a list that was too long to sort is left to high-fan-in.wgsl.

var<storage, read_write> queue: array<atomic<u32>>; // how many pixels are left, and then their indices

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item >= params.batch || !isInside(pixel)) { return; }
  let runs = runsOf(tile.item, pixel);
  if (!runs.isSorted) {
    if (tile.firstChannel == 0) { atomicStore(&queue[1 + atomicAdd(&queue[0], 1)], indexOf(tile.item, pixel)); }
    return;
  }

  var sums = vec4f();
  for (var i = 0u; i < countOf(runs); i++) { sums += termOf(tile, pixel, entryOf(runs, i)); }
  store(tile, pixel, sums);
}
