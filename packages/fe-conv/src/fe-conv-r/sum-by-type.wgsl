// One workgroup sums u · gradOut over a span of nodes, for one channel and 256 types. It adds integers, whose order
// does not matter, so that atomics give the same bits on every run. In each round it finds every type's largest term,
// and then adds that type's terms to 38 binary places below it: more than a float32 sum would keep.

struct Params { allNodes: u32, nodes: u32, channels: u32, typeCount: u32, spans: u32, rounds: u32 }

var<uniform> params: Params;
var<storage, read> u: array<Stored>; // [B, C, nodes]
var<storage, read> gradOut: array<Stored>;
var<storage, read> types: array<u32>; // a negative type reads as a huge one
var<storage, read_write> partials: array<f32>; // [spans, T, C]

const ROUND = THREADS * TERMS;
// A term is two fixed-point words of this many bits each, so that a round's sum fits an i32.
const DIGITS = 19u;
const_assert ROUND << DIGITS <= 1u << 31;
const NOT_FINITE = 255u;

// These have an entry for each type. Exponents are biased, as a float stores them.
var<workgroup> exponents: array<atomic<u32>, THREADS>;
var<workgroup> highs: array<atomic<i32>, THREADS>;
var<workgroup> lows: array<atomic<i32>, THREADS>;

fn exponentOf(term: f32) -> u32 {
  return extractBits(bitcast<u32>(term), 23, 8);
}

fn powerOfTwo(biasedExponent: u32) -> f32 {
  return bitcast<f32>(biasedExponent << 23);
}

// Returns the biased exponent of a 1 in the high word.
fn unitOf(largest: u32) -> u32 {
  return max(largest, DIGITS) - DIGITS + 1;
}

// Where a type has terms that are not finite, the words count those that are not below 0, and those not above.
fn wordsOf(term: f32, largest: u32) -> vec2i {
  if (largest == NOT_FINITE) {
    return vec2i(vec2u(bitcast<u32>(term)) != vec2u(0xff800000, 0x7f800000)) * i32(exponentOf(term) == NOT_FINITE);
  }
  let scaled = term * powerOfTwo(254 - unitOf(largest));
  return vec2i(vec2f(scaled, (scaled - trunc(scaled)) * (1 << DIGITS)));
}

fn sumOf(words: vec2i, largest: u32) -> f32 {
  let sum = (f32(words.x) + f32(words.y) / (1 << DIGITS)) * powerOfTwo(unitOf(largest));
  let special = (largest << 23) | (u32(words.x == 0) << 31) | (u32(all(words > vec2i())) << 22);
  return select(sum, bitcast<f32>(special), largest == NOT_FINITE);
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let channel = groupIndex(group) % params.channels;
  let span = groupIndex(group) / params.channels % params.spans;
  let firstType = groupIndex(group) / params.channels / params.spans * THREADS;

  var sum = 0.0;
  let end = min((span + 1) * params.rounds * ROUND, params.allNodes);
  for (var first = span * params.rounds * ROUND; first < end; first += ROUND) {
    var terms = array<f32, TERMS>();
    var slots = array<u32, TERMS>();
    var firstBad = end;
    for (var k = 0u; k < TERMS; k++) {
      let node = min(first + THREADS * k + lane, end - 1);
      let at = node + (node / params.nodes * (params.channels - 1) + channel) * params.nodes;
      terms[k] = f32(u[at]) * f32(gradOut[at]);
      slots[k] = select(THREADS, types[node] - firstType, first + THREADS * k + lane < end);
      firstBad = min(firstBad, select(end, node, types[node] >= params.typeCount));
    }
    if (firstBad < end) { reportFault(0, firstBad); }

    for (var k = 0u; k < TERMS; k++) {
      if (slots[k] < THREADS) { atomicMax(&exponents[slots[k]], exponentOf(terms[k])); }
    }
    workgroupBarrier();
    for (var k = 0u; k < TERMS; k++) {
      if (slots[k] >= THREADS) { continue; }
      let words = wordsOf(terms[k], atomicLoad(&exponents[slots[k]]));
      atomicAdd(&highs[slots[k]], words.x);
      atomicAdd(&lows[slots[k]], words.y);
    }
    workgroupBarrier();
    let totals = vec2i(atomicExchange(&highs[lane], 0), atomicExchange(&lows[lane], 0));
    sum += sumOf(totals, atomicExchange(&exponents[lane], 0));
    workgroupBarrier();
  }
  if (firstType + lane < params.typeCount) {
    partials[(span * params.typeCount + firstType + lane) * params.channels + channel] = sum;
  }
}
