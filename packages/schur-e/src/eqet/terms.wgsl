// One workgroup makes all the terms of one source, a tile of 16 x 16 meetings at a time. One thread holds a meeting's
// 36 sums, and reads its two blocks from a stage of workgroup memory that the whole tile shares.

@group(0) @binding(5) var<storage, read> fans: array<Fan>;
@group(0) @binding(6) var<storage, read> positions: array<u32>;
@group(0) @binding(7) var<storage, read_write> terms: array<array<vec4f, 9>>; // by position

const SIDE = 16u;

// By slot and block. One more block in a row keeps the threads that stage a block's slots in different banks.
alias Stage = array<array<mat3x2f, SIDE + 1>, SIDE>;

var<workgroup> lefts: Stage;
var<workgroup> rights: Stage;

// Two rows of a term.
fn plusRows(sums: mat3x4f, left: vec2f, right: mat3x2f) -> mat3x4f {
  return mat3x4f(
    fma(left.xxxx, vec4f(right[0], right[1]), sums[0]),
    fma(left.xxyy, vec4f(right[2], right[0]), sums[1]),
    fma(left.yyyy, vec4f(right[1], right[2]), sums[2]),
  );
}

// What one thread stages: one slot of two blocks.
struct Fetched { left: mat3x2f, right: mat3x2f, column: i32, weight: f32 }

fn fetch(source: u32, firstValues: vec2u, wanted: u32) -> Fetched {
  let slot = min(wanted, params.patchesPerFrame - 1);
  let column = select(-1, columnOf[source * params.patchesPerFrame + slot], slot == wanted);
  return Fetched(values[firstValues.x + slot], values[firstValues.y + slot], column, weightOf(column));
}

fn makeTile(source: u32, fan: Fan, corner: vec2u, lane: u32) {
  let slot = lane % SIDE;
  let block = lane / SIDE;
  // 32 neighbouring threads take 8 x 4 meetings, and so read few different blocks.
  let mine = vec2u(lane % 8 + lane / 32 % 2 * 8, lane / 8 % 4 + lane / 64 * 4);
  let meeting = corner + mine;
  let exists = meeting.x <= meeting.y && meeting.y < fan.blocks;
  let staged = (fan.firstBlock + min(corner + block, vec2u(fan.blocks - 1))) * params.patchesPerFrame;
  var top = mat3x4f();
  var middle = mat3x4f();
  var bottom = mat3x4f();

  var fetched = fetch(source, staged, slot);
  for (var first = 0u; first < params.patchesPerFrame; first += SIDE) {
    lefts[slot][block] = unlessAbsent(fetched.left, fetched.column) * fetched.weight;
    rights[slot][block] = unlessAbsent(fetched.right, fetched.column);
    workgroupBarrier();
    // The next stage arrives while this one is multiplied.
    fetched = fetch(source, staged, first + SIDE + slot);
    if (exists) {
      for (var k = 0u; k < SIDE; k++) {
        let left = lefts[k][mine.x];
        let right = rights[k][mine.y];
        top = plusRows(top, left[0], right);
        middle = plusRows(middle, left[1], right);
        bottom = plusRows(bottom, left[2], right);
      }
    }
    workgroupBarrier();
  }
  if (!exists) { return; }
  terms[positions[meetingOf(fan, meeting.x, meeting.y)]] =
    array(top[0], top[1], top[2], middle[0], middle[1], middle[2], bottom[0], bottom[1], bottom[2]);
}

@compute @workgroup_size(SIDE * SIDE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let source = groupIndex(group);
  if (source >= params.sources) { return; }
  let fan = fans[source];
  for (var right = 0u; right < fan.blocks; right += SIDE) {
    for (var left = 0u; left <= right; left += SIDE) { makeTile(source, fan, vec2u(left, right), lane); }
  }
}
