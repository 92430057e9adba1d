// poolVoxel reduces one voxel in up to four channels. The kernel binds `lists`.

var<storage, read> features: array<Stored>; // [P, columns]
var<storage, read_write> pooled: array<Stored>; // [rows, columns]
var<storage, read_write> argmax: array<Ints>;

const LOADS_AHEAD = 4u;
const RANK_OF_INFINITY = Ints(0x7f800000);

// Returns an integer that orders like the float, with -0 equal to +0. A NaN of either sign ranks below -Inf.
fn rankOf(value: Floats) -> Ints {
  let bits = bitcast<Ints>(value);
  let magnitude = bits & Ints(0x7fffffff);
  return select(magnitude, -magnitude, (bits < Ints()) | (magnitude > RANK_OF_INFINITY));
}

fn poolVoxel(begin: u32, count: u32, row: u32, column: u32) {
  var best = -RANK_OF_INFINITY;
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
