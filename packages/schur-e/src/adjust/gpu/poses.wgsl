// One workgroup adds one free frame's rows of B and g to its rows of -E Q Eᵀ and -E Q u, and damps them, which gives S
// and y. One thread sums one entry of the 6 x 7 terms, over every sixth block.

var<storage, read> blocks: array<vec2u>;
var<storage, read> sourceStarts: array<u32>;
var<storage, read> byTarget: array<u32>;
var<storage, read> targetStarts: array<u32>;
var<storage, read> terms: array<Terms>;
var<storage, read> pairs: array<vec2u>;
var<storage, read_write> matrix: array<f32>;
var<storage, read_write> rightSide: array<f32>;

const SPLITS = 6u;

var<workgroup> partials: array<f32, 42 * SPLITS>;

fn addOffDiagonal(row: u32, other: u32, entry: vec2u, term: f32) {
  if (isFree(other) && other != params.t0 + row && entry.y < 6) {
    matrix[blockOffset(row, other - params.t0) + entry.x * rowStride() + entry.y] += term;
  }
}

@compute @workgroup_size(42 * SPLITS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let row = groupIndex(group);
  if (row >= params.freeFrames) { return; }
  let index = lane % 42;
  let entry = vec2u(index / 7, index % 7);

  var sum = 0.0;
  for (var at = targetStarts[row] + lane / 42; at < targetStarts[row + 1]; at += SPLITS) {
    let block = byTarget[at];
    sum += terms[block].Hjj[index];
    addOffDiagonal(row, blocks[block].x, entry, terms[block].Hij[7 * (entry.y % 6) + entry.x]);
  }
  // Two frames that see each other add to the same entries.
  storageBarrier();
  let source = params.t0 + row - params.firstFrame;
  if (source < params.sources) {
    for (var block = sourceStarts[source] + lane / 42; block < sourceStarts[source + 1]; block += SPLITS) {
      sum += terms[block].Hii[index];
      addOffDiagonal(row, blocks[block].y, entry, terms[block].Hij[index]);
    }
  }
  partials[lane] = sum;
  workgroupBarrier();

  if (lane >= 42) { return; }
  for (var split = 1u; split < SPLITS; split++) { sum += partials[42 * split + lane]; }
  let offset = blockOffset(row, row);
  if (entry.y == 6) {
    rightSide[6 * row + entry.x] += sum;
  } else if (offset != NO_BLOCK) {
    let at = offset + entry.x * rowStride() + entry.y;
    let total = matrix[at] + sum;
    matrix[at] = select(total, total * (1 + RELATIVE_DAMPING) + f32(ABSOLUTE_DAMPING), entry.x == entry.y);
  }
}
