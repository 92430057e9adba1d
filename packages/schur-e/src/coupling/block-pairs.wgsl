// One workgroup lists the two target frames of each block pair of one source, and one thread takes a pair at a time.
// Sorting by those frames then brings together the terms of each block of E Q Eᵀ.

var<storage, read> freeBlocks: array<FreeBlocks>;
var<storage, read_write> firsts: array<u32>;
var<storage, read_write> seconds: array<u32>;

@compute @workgroup_size(64)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) >= params.sources) { return; }
  let free = freeBlocks[groupIndex(group)];
  for (var item = lane; item < free.count * free.count; item += 64) {
    let left = item % free.count;
    let right = item / free.count;
    if (left > right) { continue; }
    let term = termIndex(free.firstTerm, left, right);
    firsts[term] = blocks[free.first + left].y - params.t0;
    seconds[term] = blocks[free.first + right].y - params.t0;
  }
}
