// A workgroup's threads take ITEMS results, each shared by SPLITS of them, a power of four. The kernel supplies `combined(a, b)`.

const ITEMS = 256 / SPLITS;

var<workgroup> splitResults: array<Floats, select(1, 256, SPLITS > 1)>;

fn itemOf(group: Group, lane: u32) -> u32 {
  return groupIndex(group) * ITEMS + lane % ITEMS;
}

fn splitOf(lane: u32) -> u32 {
  return lane / ITEMS;
}

// Every thread must call it. Those of split 0 get the whole result.
fn overSplits(lane: u32, own: Floats) -> Floats {
  var result = own;
  for (var level = 0u; level < firstTrailingBit(SPLITS) / 2; level++) {
    let quarter = 64u >> (2 * level);
    if (lane >= quarter && lane < 4 * quarter) { splitResults[lane] = result; }
    workgroupBarrier();
    if (lane < quarter) {
      for (var k = 1u; k < 4; k++) { result = combined(result, splitResults[lane + k * quarter]); }
    }
  }
  return result;
}
