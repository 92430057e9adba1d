// One thread links one edge, in the order of the cells, to the next if that has the same cell. The sort was stable, so
// repeated edges are summed in the same order on every run.

@group(0) @binding(1) var<storage, read> cells: array<u32>; // sorted
@group(0) @binding(2) var<storage, read> order: array<u32>;
@group(0) @binding(3) var<storage, read_write> links: array<u32>; // params.count is `firstRepeat`

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = groupIndex(group) * 256 + lane;
  if (at + 1 < params.edges && cells[at] == cells[at + 1]) { links[params.count + order[at]] = ~order[at + 1]; }
}
