// 32 threads pair one block of E with the later blocks of its source frame: each pair fills a block of the
// result. Whoever sees that one first lists it. The list's order varies, but no sum depends on it.

@group(0) @binding(3) var<storage, read> sourceStarts: array<u32>;
@group(0) @binding(4) var<storage, read_write> seen: array<atomic<u32>>; // the count, then a bit per block
@group(0) @binding(5) var<storage, read_write> tasks: array<u32>; // row * freeFrames + column

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let block = groupIndex(group) * 8 + lane / 32;
  if (block >= params.blockCount) { return; }
  let left = blocks[block];
  if (!isFree(left.y)) { return; }
  for (var other = block + lane % 32; other < sourceStarts[left.x - params.firstFrame + 1]; other += 32) {
    let right = blocks[other].y;
    if (!isFree(right)) { return; }
    let task = (left.y - params.t0) * params.freeFrames + right - params.t0;
    let bit = 1u << (task % 32);
    if ((atomicOr(&seen[1 + task / 32], bit) & bit) == 0) { tasks[atomicAdd(&seen[0], 1)] = task; }
  }
}
