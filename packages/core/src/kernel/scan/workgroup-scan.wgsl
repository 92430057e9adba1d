// A scan across a workgroup of 16 to 256 threads, as 16 rows of 16: two barriers and no subgroups.

struct Prefix { before: u32, total: u32 }

// Rows are 17 apart, so that the 16 threads that walk them use different banks.
var<workgroup> scanCells: array<u32, 16 * 17>;
var<workgroup> scanRows: array<u32, 16>;

// Every thread must call it. Calls may follow each other without a barrier between them.
fn workgroupScan(lane: u32, value: u32) -> Prefix {
  let row = lane / 16;
  scanCells[lane + row] = value;
  workgroupBarrier();
  if (lane < 16) {
    var sum = 0u;
    for (var k = 0u; k < 16; k++) {
      let cell = scanCells[lane * 17 + k];
      scanCells[lane * 17 + k] = sum;
      sum += cell;
    }
    scanRows[lane] = sum;
  }
  workgroupBarrier();
  var prefix = Prefix(scanCells[lane + row], 0);
  for (var k = 0u; k < 16; k++) {
    prefix.before += select(0, scanRows[k], k < row);
    prefix.total += scanRows[k];
  }
  return prefix;
}
