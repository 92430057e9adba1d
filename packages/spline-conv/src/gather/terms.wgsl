// Lists of rows, one after another, to be added up or maximised.

struct Params { lists: u32, terms: u32, termsPerEdge: u32, outs: u32, firstOwnRow: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> ends: array<u32>; // of each list's edges, which have termsPerEdge terms each
@group(0) @binding(2) var<storage, read> rows: array<u32>; // of `values`, by term
@group(0) @binding(3) var<storage, read> shares: array<f32>; // by term, if WEIGHTED
@group(0) @binding(4) var<storage, read> values: array<Passed>;
@group(0) @binding(5) var<storage, read_write> out: array<Outs>;

alias Floats = vec4f; // for overSplits

const APART = true; // see quads.wgsl
const LOADS_AHEAD = 4u;

fn rowQuads() -> u32 {
  return (params.outs + 3) / 4;
}

// As in PyTorch, a NaN wins the maximum.
fn combined(a: vec4f, b: vec4f) -> vec4f {
  if (!MAX) { return a + b; }
  return select(a, b, (b > a) | ((bitcast<vec4i>(b) & vec4i(0x7fffffff)) > vec4i(0x7f800000)));
}

fn termAt(term: u32, quad: u32) -> vec4f {
  let value = valuesQuad(rows[term], quad);
  if (WEIGHTED) { return shares[term] * value; }
  return value;
}

// Where to start from: any term of the list will do for a maximum.
fn neutral(begin: u32, end: u32, quad: u32) -> vec4f {
  if (MAX && begin < end) { return termAt(begin, quad); }
  return vec4f();
}

fn withTerms(start: vec4f, begin: u32, end: u32, split: u32, quad: u32) -> vec4f {
  var result = start;
  for (var first = begin + split; first < end; first += SPLITS * LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      let term = first + k * SPLITS;
      result = select(result, combined(result, termAt(min(term, end - 1), quad)), term < end);
    }
  }
  return result;
}
