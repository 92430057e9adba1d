// One workgroup lists the pairs of free frames that meet in one source, one thread a pair at a time. Sorting those then
// brings together the terms of each block of E Q Eᵀ.

@group(0) @binding(3) var<storage, read> fans: array<Fan>;
@group(0) @binding(4) var<storage, read_write> firsts: array<u32>;
@group(0) @binding(5) var<storage, read_write> seconds: array<u32>;

@compute @workgroup_size(64)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) >= params.sources) { return; }
  let fan = fans[groupIndex(group)];
  for (var item = lane; item < fan.blocks * fan.blocks; item += 64) {
    let left = item % fan.blocks;
    let right = item / fan.blocks;
    if (left > right) { continue; }
    firsts[meetingOf(fan, left, right)] = blocks[fan.firstBlock + left].y - params.t0;
    seconds[meetingOf(fan, left, right)] = blocks[fan.firstBlock + right].y - params.t0;
  }
}
