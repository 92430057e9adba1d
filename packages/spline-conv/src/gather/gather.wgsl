// SPLITS threads reduce one quad of one list, in a fixed order, and add the node's own row and the bias.

@group(0) @binding(6) var<storage, read> chunks: array<Outs>; // from chunks.wgsl, if CHUNKED
@group(0) @binding(7) var<storage, read> own: array<Passed>;
@group(0) @binding(8) var<storage, read> bias: array<Outs>;

fn reduced(begin: u32, end: u32, split: u32, quad: u32) -> vec4f {
  let start = neutral(begin, end, quad);
  if (end - begin <= CHUNK) { return withTerms(start, begin, end, split, quad); }
  var result = start;
  var rest = begin;
  let firstChunk = (begin + CHUNK - 1) / CHUNK;
  let endChunk = end / CHUNK;
  if (CHUNKED && firstChunk < endChunk) {
    result = withTerms(start, begin, firstChunk * CHUNK, split, quad);
    for (var chunk = firstChunk + split; chunk < endChunk; chunk += SPLITS) {
      result = combined(result, chunksQuad(chunk, quad));
    }
    rest = endChunk * CHUNK;
  }
  // A chunk at a time even without their help: one long running sum would lose digits.
  for (; rest < end; rest += CHUNK) {
    result = combined(result, withTerms(start, rest, min(rest + CHUNK, end), split, quad));
  }
  return result;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  let list = min(item / rowQuads(), params.lists - 1);
  let quad = item % rowQuads();
  let present = item < params.lists * rowQuads();
  let begin = beginOf(list);
  let end = select(begin, ends[list], present);
  var result = overSplits(lane, reduced(begin * params.termsPerEdge, end * params.termsPerEdge, splitOf(lane), quad));
  if (!present || splitOf(lane) > 0) { return; }

  if (MEAN) { result /= f32(max(end - begin, 1)); }
  if (HAS_OWN) { result += ownQuad(params.firstOwnRow + list, quad); }
  if (HAS_BIAS) { result += biasQuad(0, quad); }
  writeQuad(list, quad, result);
}
