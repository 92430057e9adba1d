// One workgroup makes one 6 x 6 block of the result at a time. It finds the source frames that both of the
// block's frames see; then each thread sums the outer products of its own slots, all 36 sums in registers.

@group(0) @binding(3) var<storage, read> byTarget: array<u32>;
@group(0) @binding(4) var<storage, read> targetStarts: array<u32>;
@group(0) @binding(5) var<storage, read> slotWeights: array<f32>;
@group(0) @binding(6) var<storage, read> seen: array<u32>; // starts with the number of tasks
@group(0) @binding(7) var<storage, read> tasks: array<u32>;
@group(0) @binding(8) var<storage, read_write> out: array<f32>;

const LANES = 32u;
const NONE = 0xffffffffu;

alias Tile = array<mat3x2f, 6>;

// A source frame's blocks in the two frames, and its first slot.
struct Meeting { left: u32, right: u32, firstSlot: u32 }

var<workgroup> meetings: array<Meeting, LANES>;
var<workgroup> shares: array<array<f32, LANES + 1>, 36>;

// The block from `source` to a free frame, if there is one.
fn findBlock(source: u32, frame: u32) -> u32 {
  var low = targetStarts[frame];
  var high = targetStarts[frame + 1] - 1;
  while (low < high) {
    let middle = (low + high) / 2;
    if (blocks[byTarget[middle]].x < source) { low = middle + 1; } else { high = middle; }
  }
  return select(NONE, byTarget[low], blocks[byTarget[low]].x == source);
}

// A slot that is in no edge may hold anything, NaN too. A branch would make its load wait for the weight's.
fn unlessAbsent(entries: mat3x2f, weight: f32) -> mat3x2f {
  let keep = vec2u(select(0, 0xffffffffu, weight != 0));
  return mat3x2f(
    bitcast<vec2f>(bitcast<vec2u>(entries[0]) & keep),
    bitcast<vec2f>(bitcast<vec2u>(entries[1]) & keep),
    bitcast<vec2f>(bitcast<vec2u>(entries[2]) & keep),
  );
}

fn addMeeting(sums: ptr<function, Tile>, meeting: Meeting, lane: u32) {
  for (var slot = lane; slot < params.patchesPerFrame; slot += LANES) {
    let weight = slotWeights[meeting.firstSlot + slot];
    let left = unlessAbsent(values[meeting.left * params.patchesPerFrame + slot], weight) * weight;
    let right = unlessAbsent(values[meeting.right * params.patchesPerFrame + slot], weight);
    for (var r = 0u; r < 6; r++) {
      for (var c = 0u; c < 3; c++) { (*sums)[r][c] = fma(vec2f(left[r / 2][r % 2]), right[c], (*sums)[r][c]); }
    }
  }
}

fn gather(row: u32, column: u32, lane: u32) -> Tile {
  var sums = Tile();
  let end = targetStarts[row + 1];
  for (var first = targetStarts[row]; first < end; first += LANES) {
    let left = byTarget[min(first + lane, end - 1)];
    let source = blocks[left].x;
    meetings[lane] = Meeting(left, findBlock(source, column), slotOf(source, 0));
    workgroupBarrier();
    for (var k = 0u; k < min(LANES, end - first); k++) {
      if (meetings[k].right != NONE) { addMeeting(&sums, meetings[k], lane); }
    }
    workgroupBarrier();
  }
  return sums;
}

@compute @workgroup_size(LANES)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let side = 6 * params.freeFrames;
  for (var task = group.id.x; task < seen[0]; task += group.grid.x) {
    let row = tasks[task] / params.freeFrames;
    let column = tasks[task] % params.freeFrames;
    let sums = gather(row, column, lane);
    for (var entry = 0u; entry < 36; entry++) { shares[entry][lane] = sums[entry / 6][entry % 6 / 2][entry % 2]; }
    workgroupBarrier();

    for (var entry = lane; entry < 36; entry += LANES) {
      var sum = 0.0;
      for (var other = 0u; other < LANES; other++) { sum += shares[entry][other]; }
      // Mirroring the upper triangle, also within a diagonal block, makes the result exactly symmetric.
      let at = 6 * vec2u(row, column) + vec2u(entry / 6, entry % 6);
      if (at.x <= at.y) {
        out[at.x * side + at.y] = sum;
        out[at.y * side + at.x] = sum;
      }
    }
  }
}
