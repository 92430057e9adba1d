// A workgroup's threads take ITEMS results, each shared by SPLITS of them. The kernel supplies `combined(a, b)`.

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
  if (SPLITS == 1) { return own; }
  splitResults[lane] = own;
  workgroupBarrier();
  var whole = own;
  if (lane < ITEMS) {
    for (var split = 1u; split < SPLITS; split++) { whole = combined(whole, splitResults[lane + split * ITEMS]); }
  }
  return whole;
}
