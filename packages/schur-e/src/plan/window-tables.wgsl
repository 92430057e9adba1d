// Two workgroups turn a window's marks into tables. The first lists the blocks, with a thread for each frame. The
// second lists the patches, with a thread for each word of marks.

var<storage, read> marks: array<u32>;
var<storage, read_write> counts: Counts;
var<storage, read_write> blocks: array<vec2u>;
var<storage, read_write> sourceStarts: array<u32>;
var<storage, read_write> byTarget: array<u32>;
var<storage, read_write> targetStarts: array<u32>;
var<storage, read_write> columnOf: array<i32>;
var<storage, read_write> patches: array<u32>;

// A row holds a source's targets as a bit mask, and its first block.
struct Row { targets: vec2u, first: u32 }

var<workgroup> rows: array<Row, WINDOW>;

fn has(targets: vec2u, frame: u32) -> bool {
  return ((select(targets.x, targets.y, frame >= 32) >> (frame % 32)) & 1) == 1;
}

fn countBelow(targets: vec2u, frame: u32) -> u32 {
  let below = vec2u(extractBits(targets.x, 0, frame), extractBits(targets.y, 0, max(frame, 32) - 32));
  return countOneBits(below.x) + countOneBits(below.y);
}

fn listBlocks(lane: u32) {
  let targets = select(vec2u(), vec2u(marks[2 * (lane % WINDOW)], marks[2 * (lane % WINDOW) + 1]), lane < WINDOW);
  let before = workgroupScan(lane, countBelow(targets, WINDOW));
  if (lane < WINDOW) { rows[lane] = Row(targets, before.before); }
  if (lane <= WINDOW) { sourceStarts[lane] = before.before; }
  workgroupBarrier();

  let freeFrame = params.t0 + lane - params.firstFrame;
  var sourcesSeen = 0u;
  var allTargets = vec2u();
  for (var frame = 0u; frame < WINDOW; frame++) {
    if (has(targets, frame)) { blocks[before.before + countBelow(targets, frame)] = params.firstFrame + vec2u(lane, frame); }
    sourcesSeen += u32(lane < params.freeFrames && has(rows[frame].targets, freeFrame));
    allTargets |= rows[frame].targets;
  }
  var at = workgroupScan(lane, sourcesSeen).before;
  if (lane <= params.freeFrames) { targetStarts[lane] = at; }
  for (var source = 0u; source < select(0, WINDOW, sourcesSeen > 0); source++) {
    let row = rows[source];
    if (!has(row.targets, freeFrame)) { continue; }
    byTarget[at] = row.first + countBelow(row.targets, freeFrame);
    at++;
  }

  for (var padding = before.total + lane; padding < WINDOW * WINDOW; padding += 256) { blocks[padding] = vec2u(UNUSED); }
  if (lane > 0) { return; }
  counts.repeats = 0;
  counts.outside = marks[OUTSIDE_WORD];
  counts.blocks = before.total;
  counts.endFrame = params.firstFrame + select(32 - countLeadingZeros(allTargets.x), 64 - countLeadingZeros(allTargets.y), allTargets.y != 0);
}

fn listPatches(lane: u32) {
  let words = WINDOW / 32 * params.patchesPerFrame;
  var earlier = 0u;
  for (var first = 0u; first < words; first += 256) {
    let word = first + lane;
    let present = select(0, marks[FIRST_SLOT_WORD + min(word, words - 1)], word < words);
    let prefix = workgroupScan(lane, countOneBits(present));
    for (var bit = 0u; bit < select(0u, 32u, word < words); bit++) {
      let column = earlier + prefix.before + countOneBits(extractBits(present, 0, bit));
      let isPresent = extractBits(present, bit, 1) == 1;
      columnOf[32 * word + bit] = select(-1, i32(column), isPresent);
      if (isPresent) { patches[column] = params.firstFrame * params.patchesPerFrame + 32 * word + bit; }
    }
    earlier += prefix.total;
  }
  for (var padding = earlier + lane; padding < 32 * words; padding += 256) { patches[padding] = UNUSED; }
  if (lane == 0) { counts.patches = earlier; }
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) == 0) { listBlocks(lane); } else { listPatches(lane); }
}
