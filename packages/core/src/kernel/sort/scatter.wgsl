// One workgroup moves one tile, one key per thread and round. Each thread sets its bit in its digit's mask;
// its rank is the number of lower bits there, which keeps the sort stable without subgroups.

var<storage, read> values: array<u32>;
var<storage, read> starts: array<u32>; // [radix, tiles]: the counts or, if params.scanned, their scan
var<storage, read_write> sortedKeys: array<u32>;
var<storage, read_write> sortedValues: array<u32>;
var<storage, read_write> ends: array<u32>; // of the first params.endCount digits

const WORDS = 256u / 32;
const LOADS_AHEAD = 16u;

var<workgroup> laneMasks: array<array<atomic<u32>, 256>, WORDS>; // [word of lanes, digit]
var<workgroup> nextSlot: array<u32, 256>;

// This gives where this tile's keys of a digit begin, and where all tiles' end. Every thread must call it.
fn placeOf(digit: u32, tile: u32) -> vec2u {
  let first = min(digit, params.radix - 1) * params.tiles;
  if (bool(params.scanned)) { return vec2u(starts[first + tile], starts[first + params.tiles]); }
  var counts = vec2u();
  for (var batch = 0u; batch < select(0, params.tiles, digit < params.radix); batch += LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      let other = batch + k;
      counts += starts[first + min(other, params.tiles - 1)] * vec2u(vec2u(other) < vec2u(tile, params.tiles));
    }
  }
  return workgroupScan(digit, counts.y).before + counts;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = groupIndex(group);
  if (tile >= params.tiles) { return; }

  // All loads are issued before the first barrier, so that their latencies overlap.
  let first = tile * TILE;
  var pairs = array<vec2u, ROUNDS>();
  for (var round = 0u; round < ROUNDS; round++) {
    let i = min(first + round * 256 + lane, params.count - 1);
    pairs[round] = vec2u(keys[i], i);
    if (bool(params.hasValues)) { pairs[round].y = values[i]; }
  }

  let place = placeOf(lane, tile);
  nextSlot[lane] = place.x;
  if (tile == 0 && lane < params.endCount) { ends[lane] = place.y; }

  let word = lane / 32;
  let bit = 1u << (lane % 32);
  for (var round = 0u; round < ROUNDS; round++) {
    let present = first + round * 256 + lane < params.count;
    let digit = digitOf(pairs[round].x);
    if (present) { atomicOr(&laneMasks[word][digit], bit); }
    workgroupBarrier();

    if (present) {
      var slot = nextSlot[digit] + countOneBits(atomicLoad(&laneMasks[word][digit]) & (bit - 1));
      for (var lower = 0u; lower < word; lower++) { slot += countOneBits(atomicLoad(&laneMasks[lower][digit])); }
      sortedKeys[slot] = pairs[round].x;
      sortedValues[slot] = pairs[round].y;
    }
    workgroupBarrier();

    if (lane < params.radix) {
      var taken = 0u;
      for (var w = 0u; w < WORDS; w++) { taken += countOneBits(atomicExchange(&laneMasks[w][lane], 0)); }
      nextSlot[lane] += taken;
    }
    workgroupBarrier();
  }
}
