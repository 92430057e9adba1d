// One workgroup adds one free frame's own terms to its rows of -E Q Eᵀ and -E Q u, and damps them: that makes S and y.
// One thread takes one entry of the 6 x 7 terms, from every sixth block.

@group(0) @binding(1) var<storage, read> blocks: array<vec2u>;
@group(0) @binding(2) var<storage, read> sourceStarts: array<u32>;
@group(0) @binding(3) var<storage, read> byTarget: array<u32>;
@group(0) @binding(4) var<storage, read> targetStarts: array<u32>;
@group(0) @binding(5) var<storage, read> terms: array<Terms>;
@group(0) @binding(6) var<storage, read> pairs: array<vec2u>;
@group(0) @binding(7) var<storage, read_write> matrix: array<f32>;
@group(0) @binding(8) var<storage, read_write> rightSide: array<f32>;

const TEAMS = 6u;

var<workgroup> shares: array<f32, 42 * TEAMS>;

fn addBeside(row: u32, other: u32, entry: vec2u, term: f32) {
  if (isFree(other) && other != params.t0 + row && entry.y < 6) {
    matrix[cornerOf(row, other - params.t0) + entry.x * rowStride() + entry.y] += term;
  }
}

@compute @workgroup_size(42 * TEAMS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let row = groupIndex(group);
  if (row >= params.freeFrames) { return; }
  let index = lane % 42;
  let entry = vec2u(index / 7, index % 7);

  var sum = 0.0;
  for (var at = targetStarts[row] + lane / 42; at < targetStarts[row + 1]; at += TEAMS) {
    let block = byTarget[at];
    sum += terms[block].viewer[index];
    addBeside(row, blocks[block].x, entry, terms[block].mixed[7 * (entry.y % 6) + entry.x]);
  }
  // Two frames that see each other add to the same entries.
  storageBarrier();
  let source = params.t0 + row - params.firstFrame;
  if (source < params.sources) {
    for (var block = sourceStarts[source] + lane / 42; block < sourceStarts[source + 1]; block += TEAMS) {
      sum += terms[block].source[index];
      addBeside(row, blocks[block].y, entry, terms[block].mixed[index]);
    }
  }
  shares[lane] = sum;
  workgroupBarrier();

  if (lane >= 42) { return; }
  for (var team = 1u; team < TEAMS; team++) { sum += shares[42 * team + lane]; }
  let corner = cornerOf(row, row);
  if (entry.y == 6) {
    rightSide[6 * row + entry.x] += sum;
  } else if (corner != NO_BLOCK) {
    let at = corner + entry.x * rowStride() + entry.y;
    let total = matrix[at] + sum;
    matrix[at] = select(total, total * (1 + 1e-4) + 1, entry.x == entry.y);
  }
}
