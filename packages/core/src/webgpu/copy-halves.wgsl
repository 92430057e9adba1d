// Copies 16 bits at a time. One thread rewrites one word, keeping any half that the copy does not reach.

struct Params { offset: u32, length: u32 }

var<uniform> params: Params;
var<storage, read> source: array<u32>;
var<storage, read_write> destination: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let word = params.offset / 2 + groupIndex(group) * THREADS + lane;
  for (var side = 0u; side < 2; side++) {
    // Before the offset the difference wraps, and is large.
    let element = 2 * word + side - params.offset;
    if (element < params.length) {
      destination[word] = insertBits(destination[word], source[element / 2] >> (16 * (element % 2)), 16 * side, 16);
    }
  }
}
