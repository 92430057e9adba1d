// One workgroup linearises the edges of one block, each thread those of a few slots. It sums only the products of Jj,
// and maps the sums to Ji afterwards.

@group(0) @binding(1) var<storage, read> blocks: array<vec2u>;
@group(0) @binding(2) var<storage, read> links: array<u32>;
@group(0) @binding(3) var<storage, read> state: array<vec4f>;
@group(0) @binding(4) var<storage, read> targets: array<vec2f>;
@group(0) @binding(5) var<storage, read> weights: array<vec2f>;
@group(0) @binding(6) var<storage, read_write> values: array<mat3x2f>;
@group(0) @binding(7) var<storage, read_write> depthSums: array<vec2f>; // like `values`: Jz w (Jz, r)
@group(0) @binding(8) var<storage, read_write> terms: array<Terms>;

const LANES = 32u;
// The lower triangle of Jj w Jj by rows, then Jj w r, then the cost.
const SUMS = 28u;

struct Cell { coupling: Six, depth: vec2f }

var<private> sums: array<f32, SUMS>;
var<private> usedEdges: u32;
var<private> hasWeight: bool;
var<workgroup> edgeTally: atomic<u32>; // as `Terms.edges`
var<workgroup> shares: array<array<f32, LANES + 1>, SUMS>;
var<workgroup> totals: array<f32, SUMS>;
var<workgroup> mixedColumns: array<Six, 7>;

fn addProducts(row: u32, weighted: f32, jj: Six, residual: f32) {
  let first = row * (row + 1) / 2;
  for (var column = 0u; column < 6; column++) {
    if (column <= row) { sums[first + column] += weighted * jj[column / 3][column % 3]; }
  }
  sums[21 + row] += weighted * residual;
}

fn addRow(cell: ptr<function, Cell>, jj: Six, jz: f32, residual: f32, weight: f32) {
  let weighted = jj * weight;
  for (var row = 0u; row < 6; row++) { addProducts(row, weighted[row / 3][row % 3], jj, residual); }
  (*cell).coupling += weighted * jz;
  (*cell).depth += weight * jz * vec2f(jz, residual);
}

// The image may start at pixel 0, or be centred on the principal point. A pixel within 64 of either passes.
fn isInView(camera: vec4f, pixel: vec2f) -> bool {
  let size = select(vec2f(params.imageWidth, params.imageHeight), 2 * camera.zw, params.imageWidth < 0);
  return all(pixel > min(vec2f(), camera.zw - size / 2) - 64) & all(pixel < max(size, camera.zw + size / 2) + 64);
}

fn addEdge(cell: ptr<function, Cell>, edge: u32, relative: Pose, slot: vec3f, isOwn: bool) {
  let camera = state[0];
  let weight = weights[edge];
  let point = carried(relative, camera, slot);
  let pixel = pixelOf(camera, point);
  let residual = targets[edge] - pixel;
  let squares = dot(residual, residual);
  let isWeighted = any((bitcast<vec2u>(weight) << vec2u(1)) != vec2u());
  hasWeight |= isWeighted;
  if (!(isFinite(squares) & (squares < 128 * 128) & (point.z > 0.2) & isInView(camera, pixel))) { return; }
  usedEdges += u32(isWeighted);
  sums[27] += dot(weight * residual, residual);
  // Within one frame Ji = -Jj and Jz = 0: all would cancel but for rounding.
  if (isOwn) { return; }

  let h = 1 / point.z;
  let a = point.x * h;
  let b = point.y * h;
  let near = slot.z * h;
  let jz = camera.xy * h * (relative.translation.xy - vec2f(a, b) * relative.translation.z);
  addRow(cell, Six(near, 0, -a * near, -a * b, 1 + a * a, -b) * camera.x, jz.x, residual.x, weight.x);
  addRow(cell, Six(0, near, -b * near, -1 - b * b, a * b, a) * camera.y, jz.y, residual.y, weight.y);
}

fn totalAt(row: u32, column: u32) -> f32 {
  let outer = max(row, column);
  return totals[outer * (outer + 1) / 2 + min(row, column)];
}

fn mixedAt(row: u32, column: u32) -> f32 {
  return mixedColumns[column][row / 3][row % 3];
}

// From `totals`: a thread maps one column, and then one row of what that gave.
fn writeTerms(block: u32, relative: Pose, lane: u32) {
  if (lane < 7) {
    let own = Six(totalAt(0, lane), totalAt(1, lane), totalAt(2, lane), totalAt(3, lane), totalAt(4, lane), totalAt(5, lane));
    let mixed = towardsSource(relative, own);
    mixedColumns[lane] = mixed;
    for (var row = 0u; row < 6; row++) {
      terms[block].viewer[7 * row + lane] = own[row / 3][row % 3];
      terms[block].mixed[7 * row + lane] = mixed[row / 3][row % 3];
    }
  }
  workgroupBarrier();
  if (lane < 6) {
    let mixed = Six(mixedAt(lane, 0), mixedAt(lane, 1), mixedAt(lane, 2), mixedAt(lane, 3), mixedAt(lane, 4), mixedAt(lane, 5));
    let source = towardsSource(relative, mixed);
    for (var column = 0u; column < 6; column++) { terms[block].source[7 * lane + column] = source[column / 3][column % 3]; }
    terms[block].source[7 * lane + 6] = mixedAt(lane, 6);
  }
  if (lane == 0) {
    terms[block].relative = relative;
    terms[block].cost = totals[27];
    terms[block].edges = atomicLoad(&edgeTally);
  }
}

@compute @workgroup_size(LANES)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let block = groupIndex(group);
  if (block >= params.blocks || blocks[block].x == UNUSED) { return; }
  let frames = blocks[block];
  let relative = between(poseOf(frames.x), poseOf(frames.y));
  for (var slot = lane; slot < params.patchesPerFrame; slot += LANES) {
    let at = block * params.patchesPerFrame + slot;
    let middle = state[slotAt(params.iteration, slotOf(frames.x, slot))].xyz;
    var cell = Cell();
    for (var link = links[at]; link != 0; link = select(0, links[params.firstRepeat + ~link], REPEATS)) {
      addEdge(&cell, ~link, relative, middle, frames.x == frames.y);
    }
    values[at] = stored(cell.coupling);
    depthSums[at] = cell.depth;
  }

  for (var sum = 0u; sum < SUMS; sum++) { shares[sum][lane] = sums[sum]; }
  atomicAdd(&edgeTally, 2 * usedEdges);
  atomicOr(&edgeTally, u32(hasWeight));
  workgroupBarrier();
  if (lane < SUMS) {
    var total = 0.0;
    for (var other = 0u; other < LANES; other++) { total += shares[lane][other]; }
    totals[lane] = total;
  }
  workgroupBarrier();
  // A pose that is not finite has had all its edges left out, and must not spoil their sums of 0.
  let size = dot(relative.rotation, relative.rotation) + dot(relative.translation, relative.translation);
  writeTerms(block, Pose(select(vec4f(), relative.rotation, isFinite(size)), select(vec3f(), relative.translation, isFinite(size))), lane);
}
