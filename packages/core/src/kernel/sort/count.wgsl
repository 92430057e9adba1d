// One workgroup counts the digits of one tile. Counts are stored digit by digit, so that their scan
// is where each tile's keys of each digit begin.

var<storage, read_write> counts: array<u32>; // [radix, tiles]

var<workgroup> tally: array<atomic<u32>, 256>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = groupIndex(group);
  if (tile >= params.tiles) { return; }
  for (var round = 0u; round < ROUNDS; round++) {
    let i = (tile * ROUNDS + round) * 256 + lane;
    if (i < params.count) { atomicAdd(&tally[digitOf(keys[i])], 1); }
  }
  workgroupBarrier();
  if (lane < params.radix) { counts[lane * params.tiles + tile] = atomicLoad(&tally[lane]); }
}
