// The terms lie in consecutive segments. Each term names a row of `values`, and a segment's rows are summed or
// maximised.

struct Params { segments: u32, terms: u32, termsPerEdge: u32, outs: u32, firstAddendRow: u32 }

var<uniform> params: Params;
var<storage, read> ends: array<u32>; // where each segment ends, in edges of termsPerEdge terms
var<storage, read> rows: array<u32>; // rows of `values`, by term
var<storage, read> scales: array<f32>; // by term, if SCALED
var<storage, read> values: array<Scratch>;
var<storage, read_write> out: array<Outs>;

// The core's `overSplits` combines values of this type.
alias Floats = vec4f;

const LOADS_IN_FLIGHT = 4u;

fn vecsPerRow() -> u32 {
  return (params.outs + 3) / 4;
}

// As in PyTorch, a NaN wins the maximum.
fn combined(a: vec4f, b: vec4f) -> vec4f {
  if (!MAX) { return a + b; }
  return select(a, b, (b > a) | ((bitcast<vec4i>(b) & vec4i(0x7fffffff)) > vec4i(0x7f800000)));
}

fn termAt(term: u32, columnVec: u32) -> vec4f {
  let value = valuesVec4(rows[term], columnVec);
  if (SCALED) { return scales[term] * value; }
  return value;
}

// A sum starts from 0, and a maximum from any of its terms.
fn initialValue(begin: u32, end: u32, columnVec: u32) -> vec4f {
  if (MAX && begin < end) { return termAt(begin, columnVec); }
  return vec4f();
}

fn reduceTerms(start: vec4f, begin: u32, end: u32, split: u32, columnVec: u32) -> vec4f {
  var result = start;
  for (var first = begin + split; first < end; first += SPLITS * LOADS_IN_FLIGHT) {
    for (var k = 0u; k < LOADS_IN_FLIGHT; k++) {
      let term = first + k * SPLITS;
      result = select(result, combined(result, termAt(min(term, end - 1), columnVec)), term < end);
    }
  }
  return result;
}
