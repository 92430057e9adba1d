// One thread pools one voxel, in up to four channels. Empty voxels are written here too, so the dense
// result is stored exactly once and needs no clearing.

@group(0) @binding(1) var<storage, read> ends: array<u32>;
@group(0) @binding(2) var<storage, read> lists: array<u32>;
@group(0) @binding(3) var<storage, read> features: array<Ints>; // [P, columns], as bits
@group(0) @binding(4) var<storage, read_write> pooled: array<Ints>; // [N, voxels, columns], as bits
@group(0) @binding(5) var<storage, read_write> argmax: array<Ints>;
@group(0) @binding(6) var<storage, read_write> counts: array<u32>; // [N, voxels]

const LOADS_AHEAD = 8u;
const LOWEST = Ints(-i32(INFINITY));

// An integer that orders like the float, with -0 equal to +0 and NaN as low as -Inf.
fn rankOf(bits: Ints) -> Ints {
  let magnitude = bits & Ints(0x7fffffff);
  return select(select(magnitude, -magnitude, bits < Ints(0)), LOWEST, magnitude > -LOWEST);
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  let column = thread % params.columns;
  let row = thread / params.columns;
  let box = row / params.voxels;
  if (box >= params.boxes) { return; }
  let range = keptRange(box, row % params.voxels);
  let count = range.y - range.x;
  let outRow = params.firstBox * params.voxels + row;
  if (WANT_COUNTS && column == 0) { counts[outRow] = count; }
  if (!WANT_POOLED && !WANT_ARGMAX) { return; }

  var best = LOWEST;
  var winner = Ints(-1);
  var result = Ints();
  var sum = Floats();
  for (var first = range.x; first < range.y; first += LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      // Past the end the last point comes again, and cannot beat itself.
      let point = lists[min(first + k, range.y - 1)];
      let bits = features[point * params.columns + column];
      if (MAX) {
        let wins = rankOf(bits) > best;
        best = max(best, rankOf(bits));
        winner = select(winner, Ints(i32(point)), wins);
        result = select(result, bits, wins);
      } else {
        sum += bitcast<Floats>(select(Ints(), bits, first + k < range.y));
      }
    }
  }
  if (!MAX) { result = bitcast<Ints>(sum / f32(max(count, 1))); }

  if (WANT_POOLED) { pooled[outRow * params.columns + column] = result; }
  if (WANT_ARGMAX) { argmax[outRow * params.columns + column] = winner; }
}
