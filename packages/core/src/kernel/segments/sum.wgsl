// One thread walks one column of CHUNK terms. A segment inside the chunk is complete and goes to the result.
// The first and the last may continue in the neighbours, so they become two terms of the next level.

struct Params { terms: u32, columns: u32, segments: u32 }

var<uniform> params: Params;
var<storage, read> values: array<Floats>;
var<storage, read> keys: array<u32>;
var<storage, read> order: array<u32>;
var<storage, read_write> sums: array<Floats>;
var<storage, read_write> carryValues: array<Floats>;
var<storage, read_write> carryKeys: array<u32>;

const LOADS_AHEAD = 8u;

fn finish(key: u32, column: u32, sum: Floats) {
  if (key < params.segments) { sums[key * params.columns + column] = sum; }
}

fn carry(row: u32, key: u32, column: u32, sum: Floats) {
  carryValues[row * params.columns + column] = sum;
  if (column == 0) { carryKeys[row] = key; }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * THREADS + lane;
  let chunk = thread / params.columns;
  let column = thread % params.columns;
  let begin = chunk * CHUNK;
  if (begin >= params.terms) { return; }
  let end = min(begin + CHUNK, params.terms);
  let lastLevel = params.terms <= CHUNK;

  var key = keys[begin];
  var sum = Floats();
  var leading = !lastLevel;
  for (var base = begin; base < end; base += LOADS_AHEAD) {
    var termKeys = array<u32, LOADS_AHEAD>();
    var terms = array<Floats, LOADS_AHEAD>();
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      var row = min(base + k, end - 1);
      termKeys[k] = keys[row];
      if (HAS_ORDER) { row = order[row]; }
      terms[k] = values[row * params.columns + column];
    }
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      if (termKeys[k] != key) {
        if (leading) { carry(2 * chunk, key, column, sum); } else { finish(key, column, sum); }
        leading = false;
        key = termKeys[k];
        sum = Floats();
      }
      if (base + k < end) { sum += terms[k]; }
    }
  }

  if (lastLevel) {
    finish(key, column, sum);
    return;
  }
  if (leading) { carry(2 * chunk, key, column, Floats()); }
  carry(2 * chunk + 1, key, column, sum);
}
