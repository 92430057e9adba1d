// Pools one voxel in up to four channels, in a kernel that binds `lists`.

@group(0) @binding(3) var<storage, read> features: array<Stored>; // [P, columns]
@group(0) @binding(4) var<storage, read_write> pooled: array<Stored>; // [rows, columns]
@group(0) @binding(5) var<storage, read_write> argmax: array<Ints>;

const LOADS_AHEAD = 4u;
const RANK_OF_MINUS_INFINITY = Ints(0x7fffff - 0x7f800000);

// An integer that orders like the float, with -0 equal to +0. +Inf is the greatest, so NaN wraps to below -Inf.
fn rankOf(value: Floats) -> Ints {
  let bits = bitcast<Ints>(value);
  return select(bits, Ints(-0x7fffffff - 1) - bits, bits < Ints()) + 0x7fffff;
}

fn poolVoxel(begin: u32, count: u32, row: u32, column: u32) {
  var best = RANK_OF_MINUS_INFINITY;
  var winner = Ints(-1);
  var result = Floats();
  for (var first = 0u; first < count; first += LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      // Past the end the last point comes again, and cannot beat itself.
      let point = lists[begin + min(first + k, count - 1)];
      let value = Floats(features[point * params.columns + column]);
      if (MAX) {
        let wins = rankOf(value) > best;
        best = max(best, rankOf(value));
        winner = select(winner, Ints(i32(point)), wins);
        result = select(result, value, wins);
      } else {
        result = select(result, result + value, first + k < count);
      }
    }
  }
  if (!MAX) { result /= f32(max(count, 1)); }

  let at = row * params.columns + column;
  if (WANT_POOLED) { pooled[at] = Stored(result); }
  if (WANT_ARGMAX && inWindow(at)) { argmax[windowAt(at)] = winner; }
}
