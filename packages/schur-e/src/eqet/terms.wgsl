// One workgroup makes the terms of one tile of a source's meetings. One thread holds the 72 sums of two meetings that
// share their left block, and reads the three blocks from a stage of workgroup memory. The host lists the tiles: a loop
// over them here takes half as long again.
//
// That leaves the memory mostly idle. So if CLEARS, each workgroup meanwhile clears its share of the dense result.

// As coupling/tiles.ts lists them: `left` and `right` are its first blocks in the fan.
struct Tile { fan: Fan, source: u32, left: u32, right: u32 }

@group(0) @binding(5) var<storage, read> tiles: array<Tile>;
@group(0) @binding(6) var<storage, read> positions: array<u32>;
@group(0) @binding(7) var<storage, read_write> terms: array<array<vec4f, 9>>; // by position
@group(0) @binding(8) var<storage, read_write> cleared: array<vec4f>;

const THREADS = 256u;
const DEPTH = 8u;
const CLEARS_PER_STAGE = 6u;

// By slot and block. One more block in a row keeps the threads that stage a block's slots in different banks.
alias Stage = array<array<mat3x2f, THREADS / DEPTH + 1>, DEPTH>;

var<workgroup> lefts: Stage;
var<workgroup> rights: Stage;

// Two rows in each.
struct Term { top: mat3x4f, middle: mat3x4f, bottom: mat3x4f }

fn plusRows(sums: mat3x4f, left: vec2f, right: mat3x2f) -> mat3x4f {
  return mat3x4f(
    fma(left.xxxx, vec4f(right[0], right[1]), sums[0]),
    fma(left.xxyy, vec4f(right[2], right[0]), sums[1]),
    fma(left.yyyy, vec4f(right[1], right[2]), sums[2]),
  );
}

fn plusOuter(term: Term, left: mat3x2f, right: mat3x2f) -> Term {
  return Term(plusRows(term.top, left[0], right), plusRows(term.middle, left[1], right), plusRows(term.bottom, left[2], right));
}

// What one thread stages: one slot of two blocks.
struct Fetched { left: mat3x2f, right: mat3x2f, column: i32, weight: f32 }

fn fetch(source: u32, firstValues: vec2u, wanted: u32) -> Fetched {
  let slot = min(wanted, params.patchesPerFrame - 1);
  let column = select(-1, columnOf[source * params.patchesPerFrame + slot], slot == wanted);
  return Fetched(values[firstValues.x + slot], values[firstValues.y + slot], column, weightOf(column));
}

// The first of a thread's two meetings. In a triangle, the threads from k (k + 1) on have the right blocks 2 k and
// 2 k + 1; the half under the root keeps its rounding off the whole numbers.
fn meetingInTile(corner: vec2u, lane: u32) -> vec2u {
  if (corner.x < corner.y) { return vec2u(lane % LEFTS, lane / LEFTS * 2); }
  let k = u32(sqrt(f32(lane) + 0.5) - 0.5);
  return vec2u(lane - k * (k + 1), 2 * k);
}

fn store(fan: Fan, meeting: vec2u, term: Term) {
  if (meeting.x > meeting.y || meeting.y >= fan.blocks) { return; }
  terms[positions[meetingOf(fan, meeting.x, meeting.y)]] = array(
    term.top[0], term.top[1], term.top[2],
    term.middle[0], term.middle[1], term.middle[2],
    term.bottom[0], term.bottom[1], term.bottom[2],
  );
}

// The vectors that a thread has yet to clear: every THREADS-th from `next` on.
struct Uncleared { next: u32, end: u32 }

fn shareToClear(tile: u32, lane: u32) -> Uncleared {
  let total = 9 * params.freeFrames * params.freeFrames;
  let share = (total + params.tiles * THREADS - 1) / (params.tiles * THREADS) * THREADS;
  return Uncleared(tile * share + lane, min((tile + 1) * share, total));
}

fn clear(rest: ptr<function, Uncleared>, most: u32) {
  for (var k = 0u; CLEARS && k < most && (*rest).next < (*rest).end; k++) {
    cleared[(*rest).next] = vec4f();
    (*rest).next += THREADS;
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) >= params.tiles) { return; }
  let tile = tiles[groupIndex(group)];
  let fan = tile.fan;
  let corner = vec2u(tile.left, tile.right);
  let slot = lane % DEPTH;
  let block = lane / DEPTH;
  let mine = meetingInTile(corner, lane);
  let meeting = corner + mine;
  let exists = mine.y < SIDE && meeting.y < fan.blocks && (corner.x == corner.y || meeting.x < corner.y);
  let staged = (fan.firstBlock + min(corner + block, vec2u(fan.blocks - 1))) * params.patchesPerFrame;
  var one = Term();
  var other = Term();
  var uncleared = shareToClear(groupIndex(group), lane);

  var fetched = fetch(tile.source, staged, slot);
  for (var first = 0u; first < params.patchesPerFrame; first += DEPTH) {
    lefts[slot][block] = unlessAbsent(fetched.left, fetched.column) * fetched.weight;
    rights[slot][block] = unlessAbsent(fetched.right, fetched.column);
    workgroupBarrier();
    // The next stage arrives while this one is multiplied.
    fetched = fetch(tile.source, staged, first + DEPTH + slot);
    clear(&uncleared, CLEARS_PER_STAGE);
    if (exists) {
      for (var k = 0u; k < DEPTH; k++) {
        let left = lefts[k][mine.x];
        one = plusOuter(one, left, rights[k][mine.y]);
        other = plusOuter(other, left, rights[k][mine.y + 1]);
      }
    }
    workgroupBarrier();
  }
  if (exists) {
    store(fan, meeting, one);
    store(fan, meeting + vec2u(0, 1), other);
  }
  clear(&uncleared, uncleared.end);
}
