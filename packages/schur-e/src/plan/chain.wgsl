// The edges have been sorted by block slot. One thread links one edge to the next, if that has the same block slot. The
// sort was stable, so repeated edges are summed in the same order on every run.

var<storage, read> blockSlots: array<u32>; // sorted
var<storage, read> order: array<u32>;
var<storage, read_write> links: array<u32>; // params.count is `firstRepeat`

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * THREADS + lane;
  if (at + 1 < params.edges && blockSlots[at] == blockSlots[at + 1]) { links[params.count + order[at]] = ~order[at + 1]; }
}
