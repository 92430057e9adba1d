// This is the dot product of one column of E with `w`, over the blocks of its patch's frame. Neighbouring columns are
// neighbouring slots, so their threads read `values` in order and share each load of `w`.

const COLUMN_UNROLL = 4u;

fn columnDot(column: u32) -> f32 {
  let source = patches[column] / params.patchesPerFrame - params.firstFrame;
  let slot = patches[column] % params.patchesPerFrame;
  let end = sourceStarts[source + 1];
  var sum = vec2f();
  for (var first = sourceStarts[source]; first < end; first += COLUMN_UNROLL) {
    for (var k = 0u; k < COLUMN_UNROLL; k++) {
      let block = min(first + k, end - 1);
      let isIncluded = first + k < end && isFree(blocks[block].y);
      let entries = values[block * params.patchesPerFrame + slot];
      let step = w[select(0, blocks[block].y - params.t0, isIncluded)];
      sum += select(vec2f(), entries[0] * step[0] + entries[1] * step[1] + entries[2] * step[2], isIncluded);
    }
  }
  return sum.x + sum.y;
}
