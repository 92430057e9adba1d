// One workgroup computes the terms of one tile of a source's block pairs. One thread holds the 72 sums of two pairs
// that share their left block, and reads the three blocks from workgroup memory, STAGE_SLOTS slots at a time. The host
// lists the tiles, since a loop over them here takes 1.5 times as long.
//
// This kernel leaves most of the memory bandwidth idle. So if CLEARS, each workgroup also clears its part of the dense
// result.

var<storage, read> tiles: array<Tile>;
var<storage, read> positions: array<u32>;
var<storage, read_write> terms: array<array<vec4f, 9>>; // by position
var<storage, read_write> cleared: array<vec4f>;

const THREADS = 256u;
const STAGE_SLOTS = 8u;
const CLEARS_PER_STAGE = 6u;

// A stage is indexed by slot and then block. Rows are padded by one block to avoid bank conflicts.
alias Stage = array<array<mat3x2f, THREADS / STAGE_SLOTS + 1>, STAGE_SLOTS>;

var<workgroup> lefts: Stage;
var<workgroup> rights: Stage;

// Each member holds two rows of the 6 x 6 term.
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

// One thread stages one slot of two blocks.
struct Fetched { left: mat3x2f, right: mat3x2f, column: i32, weight: f32 }

fn fetch(source: u32, firstValues: vec2u, requested: u32) -> Fetched {
  let slot = min(requested, params.patchesPerFrame - 1);
  let column = select(-1, columnOf[source * params.patchesPerFrame + slot], slot == requested);
  return Fetched(values[firstValues.x + slot], values[firstValues.y + slot], column, weightOf(column));
}

// This returns the first of a thread's two block pairs. In a triangle, the threads from k (k + 1) on have the right
// blocks 2 k and 2 k + 1. The half under the root keeps its rounding error away from whole numbers.
fn pairInTile(origin: vec2u, lane: u32) -> vec2u {
  if (origin.x < origin.y) { return vec2u(lane % LEFTS, lane / LEFTS * 2); }
  let k = u32(sqrt(f32(lane) + 0.5) - 0.5);
  return vec2u(lane - k * (k + 1), 2 * k);
}

fn store(tile: Tile, pair: vec2u, term: Term) {
  if (pair.x > pair.y || pair.y >= tile.count) { return; }
  terms[positions[termIndex(tile.firstTerm, pair.x, pair.y)]] = array(
    term.top[0], term.top[1], term.top[2],
    term.middle[0], term.middle[1], term.middle[2],
    term.bottom[0], term.bottom[1], term.bottom[2],
  );
}

// A thread has yet to clear every THREADS-th vector from `next` up to `end`.
struct ClearRange { next: u32, end: u32 }

fn clearRangeOf(tile: u32, lane: u32) -> ClearRange {
  let total = 9 * params.freeFrames * params.freeFrames;
  let perTile = (total + params.tiles * THREADS - 1) / (params.tiles * THREADS) * THREADS;
  return ClearRange(tile * perTile + lane, min((tile + 1) * perTile, total));
}

fn clear(rest: ptr<function, ClearRange>, limit: u32) {
  for (var k = 0u; CLEARS && k < limit && (*rest).next < (*rest).end; k++) {
    cleared[(*rest).next] = vec4f();
    (*rest).next += THREADS;
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) >= params.tiles) { return; }
  let tile = tiles[groupIndex(group)];
  let origin = vec2u(tile.left, tile.right);
  let slot = lane % STAGE_SLOTS;
  let block = lane / STAGE_SLOTS;
  let local = pairInTile(origin, lane);
  let pair = origin + local;
  let exists = local.y < RIGHTS && pair.y < tile.count && (origin.x == origin.y || pair.x < origin.y);
  let staged = (tile.first + min(origin + block, vec2u(tile.count - 1))) * params.patchesPerFrame;
  var one = Term();
  var other = Term();
  var uncleared = clearRangeOf(groupIndex(group), lane);

  var fetched = fetch(tile.source, staged, slot);
  for (var first = 0u; first < params.patchesPerFrame; first += STAGE_SLOTS) {
    lefts[slot][block] = zeroIfAbsent(fetched.left, fetched.column) * fetched.weight;
    rights[slot][block] = zeroIfAbsent(fetched.right, fetched.column);
    workgroupBarrier();
    // The next stage is prefetched while this one is multiplied.
    fetched = fetch(tile.source, staged, first + STAGE_SLOTS + slot);
    clear(&uncleared, CLEARS_PER_STAGE);
    if (exists) {
      for (var k = 0u; k < STAGE_SLOTS; k++) {
        let left = lefts[k][local.x];
        one = plusOuter(one, left, rights[k][local.y]);
        other = plusOuter(other, left, rights[k][local.y + 1]);
      }
    }
    workgroupBarrier();
  }
  if (exists) {
    store(tile, pair, one);
    store(tile, pair + vec2u(0, 1), other);
  }
  clear(&uncleared, uncleared.end);
}
