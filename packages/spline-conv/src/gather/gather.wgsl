// SPLITS threads reduce four columns of one segment in a fixed order, and add the addend's row and the bias.

var<storage, read> chunks: array<Outs>; // from chunks.wgsl, if CHUNKED
var<storage, read> addend: array<Scratch>;
var<storage, read> bias: array<Outs>;

fn reduced(begin: u32, end: u32, split: u32, columnVec: u32) -> vec4f {
  let start = initialValue(begin, end, columnVec);
  if (end - begin <= CHUNK) { return reduceTerms(start, begin, end, split, columnVec); }
  var result = start;
  var rest = begin;
  let firstChunk = (begin + CHUNK - 1) / CHUNK;
  let endChunk = end / CHUNK;
  if (CHUNKED && firstChunk < endChunk) {
    result = reduceTerms(start, begin, firstChunk * CHUNK, split, columnVec);
    for (var chunk = firstChunk + split; chunk < endChunk; chunk += SPLITS) {
      result = combined(result, chunksVec4(chunk, columnVec));
    }
    rest = endChunk * CHUNK;
  }
  // The rest also goes a chunk at a time, because one long running sum would lose digits.
  for (; rest < end; rest += CHUNK) {
    result = combined(result, reduceTerms(start, rest, min(rest + CHUNK, end), split, columnVec));
  }
  return result;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let item = itemOf(group, lane);
  let segment = min(item / vecsPerRow(), params.segments - 1);
  let columnVec = item % vecsPerRow();
  let present = item < params.segments * vecsPerRow();
  let begin = beginOf(segment);
  let end = select(begin, ends[segment], present);
  let partial = reduced(begin * params.termsPerEdge, end * params.termsPerEdge, splitOf(lane), columnVec);
  var result = overSplits(lane, partial);
  if (!present || splitOf(lane) > 0) { return; }

  if (MEAN) { result /= f32(max(end - begin, 1)); }
  if (HAS_ADDEND) { result += addendVec4(params.firstAddendRow + segment, columnVec); }
  if (HAS_BIAS) { result += biasVec4(0, columnVec); }
  writeVec4(segment, columnVec, result);
}
