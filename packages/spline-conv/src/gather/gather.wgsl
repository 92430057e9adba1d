// SPLITS threads reduce one column of one list, in a fixed order, and add the node's own row and the bias.

@group(0) @binding(6) var<storage, read> chunks: array<Floats>; // from chunks.wgsl, if CHUNKED
@group(0) @binding(7) var<storage, read> own: array<Floats>;
@group(0) @binding(8) var<storage, read> bias: array<Floats>;

fn reduced(begin: u32, end: u32, split: u32, column: u32) -> Floats {
  let start = neutral(begin, end, column);
  if (end - begin <= CHUNK) { return withTerms(start, begin, end, split, column); }
  var result = start;
  var rest = begin;
  let firstChunk = (begin + CHUNK - 1) / CHUNK;
  let endChunk = end / CHUNK;
  if (CHUNKED && firstChunk < endChunk) {
    result = withTerms(start, begin, firstChunk * CHUNK, split, column);
    for (var chunk = firstChunk + split; chunk < endChunk; chunk += SPLITS) {
      result = combined(result, chunks[chunk * params.columns + column]);
    }
    rest = endChunk * CHUNK;
  }
  // A chunk at a time even without their help: one long running sum would lose digits.
  for (; rest < end; rest += CHUNK) {
    result = combined(result, withTerms(start, rest, min(rest + CHUNK, end), split, column));
  }
  return result;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  let list = min(item / params.columns, params.lists - 1);
  let column = item % params.columns;
  let present = item < params.lists * params.columns;
  let begin = beginOf(list);
  let end = select(begin, ends[list], present);
  var result = overSplits(lane, reduced(begin * params.termsPerEdge, end * params.termsPerEdge, splitOf(lane), column));
  if (!present || splitOf(lane) > 0) { return; }

  if (MEAN) { result /= f32(max(end - begin, 1)); }
  if (HAS_OWN) { result += own[params.firstOwnRow * params.columns + item]; }
  if (HAS_BIAS) { result += bias[column]; }
  out[item] = result;
}
