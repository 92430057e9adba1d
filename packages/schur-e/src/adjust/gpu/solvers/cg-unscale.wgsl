// One thread turns one frame's solution of the scaled system into that of S, which is L⁻ᵀ times it.

var<storage, read> inverses: array<Block>;
var<storage, read_write> solution: array<array<f32, 6>>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let row = groupIndex(group) * THREADS + lane;
  if (row >= params.freeFrames) { return; }
  let scaled = solution[row];
  for (var entry = 0u; entry < 6; entry++) {
    var sum = 0.0;
    for (var k = 0u; k < 6; k++) { sum += inverses[row][k][entry] * scaled[k]; }
    solution[row][entry] = sum;
  }
}
