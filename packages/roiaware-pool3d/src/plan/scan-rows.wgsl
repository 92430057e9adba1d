// A single workgroup turns each box's count of occupied voxels into its first row in a sparse result.
// Boxes are few, so that is one dispatch where the core's scan might take two.

var<storage, read_write> tables: array<u32>;
var<storage, read_write> rowCount: u32; // It accumulates over the chunks.

// No result can hold this many rows. The count saturates here, since it would otherwise wrap to a plausible one.
const MAX_ROWS = 0x7fffffffu;

@compute @workgroup_size(THREADS)
fn main(@builtin(local_invocation_index) lane: u32) {
  var rows = select(rowCount, 0, params.firstBox == 0 && params.firstVoxel == 0);
  for (var first = 0u; first < params.boxes; first += THREADS) {
    let box = first + lane;
    let prefix = workgroupScan(lane, select(0, tables[firstRowAt(min(box, params.boxes))], box < params.boxes));
    if (box < params.boxes) { tables[firstRowAt(box)] = rows + prefix.before; }
    rows = min(rows + prefix.total, MAX_ROWS);
  }
  storageBarrier();
  if (lane == 0) {
    tables[firstRowAt(params.boxes)] = rows;
    rowCount = rows;
  }
}
