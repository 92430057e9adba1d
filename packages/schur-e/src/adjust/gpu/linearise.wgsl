// One workgroup linearises the edges of one block, and each thread those of a few slots. It sums only the products of
// Jj, and maps the sums to Ji afterwards.

var<storage, read> blocks: array<vec2u>;
var<storage, read> links: array<u32>;
var<storage, read> state: array<vec4f>;
var<storage, read> targets: array<vec2f>;
var<storage, read> weights: array<vec2f>;
var<storage, read_write> values: array<mat3x2f>;
var<storage, read_write> depthSums: array<vec2f>; // Jz w (Jz, r), for each block slot
var<storage, read_write> terms: array<Terms>;

const LANES = 32u;
// The sums are the lower triangle of Jj w Jj by rows, then Jj w r, then the cost.
const SUMS = 28u;

struct SlotSums { e: Vec6, depth: vec2f }

var<private> sums: array<f32, SUMS>;
var<private> usedEdges: u32;
var<private> hasWeight: bool;
var<workgroup> edgeTally: atomic<u32>; // packed like `Terms.edges`
var<workgroup> partials: array<array<f32, LANES + 1>, SUMS>;
var<workgroup> totals: array<f32, SUMS>;
var<workgroup> ijColumns: array<Vec6, 7>;

fn addProducts(row: u32, weighted: f32, jj: Vec6, residual: f32) {
  let first = row * (row + 1) / 2;
  for (var column = 0u; column < 6; column++) {
    if (column <= row) { sums[first + column] += weighted * jj[column / 3][column % 3]; }
  }
  sums[21 + row] += weighted * residual;
}

fn addRow(slotSums: ptr<function, SlotSums>, jj: Vec6, jz: f32, residual: f32, weight: f32) {
  let weighted = jj * weight;
  for (var row = 0u; row < 6; row++) { addProducts(row, weighted[row / 3][row % 3], jj, residual); }
  (*slotSums).e += weighted * jz;
  (*slotSums).depth += weight * jz * vec2f(jz, residual);
}

// The image may start at pixel 0, or be centred on the principal point. A pixel within the margin of either passes.
fn isInView(camera: vec4f, pixel: vec2f) -> bool {
  let margin = f32(IMAGE_MARGIN);
  let size = select(vec2f(params.imageWidth, params.imageHeight), 2 * camera.zw, params.imageWidth < 0);
  return all(pixel > min(vec2f(), camera.zw - size / 2) - margin) & all(pixel < max(size, camera.zw + size / 2) + margin);
}

fn addEdge(slotSums: ptr<function, SlotSums>, edge: u32, relative: Pose, middle: vec3f, isSelfEdge: bool) {
  let camera = state[0];
  let weight = weights[edge];
  let point = transformCell(relative, camera, middle);
  let pixel = project(camera, point);
  let residual = targets[edge] - pixel;
  let squaredNorm = dot(residual, residual);
  let isWeighted = any((bitcast<vec2u>(weight) << vec2u(1)) != vec2u());
  hasWeight |= isWeighted;
  if (!(isFinite(squaredNorm) & (squaredNorm < f32(MAX_RESIDUAL * MAX_RESIDUAL)) & (point.z > MIN_Z) & isInView(camera, pixel))) { return; }
  usedEdges += u32(isWeighted);
  sums[27] += dot(weight * residual, residual);
  // Within one frame Ji = -Jj and Jz = 0, so all terms would cancel but for rounding.
  if (isSelfEdge) { return; }

  let h = 1 / point.z;
  let a = point.x * h;
  let b = point.y * h;
  let dh = middle.z * h;
  let jz = camera.xy * h * (relative.translation.xy - vec2f(a, b) * relative.translation.z);
  addRow(slotSums, Vec6(dh, 0, -a * dh, -a * b, 1 + a * a, -b) * camera.x, jz.x, residual.x, weight.x);
  addRow(slotSums, Vec6(0, dh, -b * dh, -1 - b * b, a * b, a) * camera.y, jz.y, residual.y, weight.y);
}

fn totalAt(row: u32, column: u32) -> f32 {
  let outer = max(row, column);
  return totals[outer * (outer + 1) / 2 + min(row, column)];
}

fn ijAt(row: u32, column: u32) -> f32 {
  return ijColumns[column][row / 3][row % 3];
}

// A thread maps one column of `totals` to Hij, and then one row of Hij to Hii.
fn writeTerms(block: u32, relative: Pose, lane: u32) {
  if (lane < 7) {
    let jj = Vec6(totalAt(0, lane), totalAt(1, lane), totalAt(2, lane), totalAt(3, lane), totalAt(4, lane), totalAt(5, lane));
    let ij = toSourceJacobian(relative, jj);
    ijColumns[lane] = ij;
    for (var row = 0u; row < 6; row++) {
      terms[block].Hjj[7 * row + lane] = jj[row / 3][row % 3];
      terms[block].Hij[7 * row + lane] = ij[row / 3][row % 3];
    }
  }
  workgroupBarrier();
  if (lane < 6) {
    let ij = Vec6(ijAt(lane, 0), ijAt(lane, 1), ijAt(lane, 2), ijAt(lane, 3), ijAt(lane, 4), ijAt(lane, 5));
    let ii = toSourceJacobian(relative, ij);
    for (var column = 0u; column < 6; column++) { terms[block].Hii[7 * lane + column] = ii[column / 3][column % 3]; }
    terms[block].Hii[7 * lane + 6] = ijAt(lane, 6);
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
  let relative = relativePose(poseOf(frames.x), poseOf(frames.y));
  for (var slot = lane; slot < params.patchesPerFrame; slot += LANES) {
    let at = block * params.patchesPerFrame + slot;
    let middle = state[slotAt(params.iteration, slotOf(frames.x, slot))].xyz;
    var slotSums = SlotSums();
    for (var link = links[at]; link != 0; link = select(0, links[params.firstRepeat + ~link], REPEATS)) {
      addEdge(&slotSums, ~link, relative, middle, frames.x == frames.y);
    }
    values[at] = packVec6(slotSums.e);
    depthSums[at] = slotSums.depth;
  }

  for (var sum = 0u; sum < SUMS; sum++) { partials[sum][lane] = sums[sum]; }
  atomicAdd(&edgeTally, 2 * usedEdges);
  atomicOr(&edgeTally, u32(hasWeight));
  workgroupBarrier();
  if (lane < SUMS) {
    var total = 0.0;
    for (var other = 0u; other < LANES; other++) { total += partials[lane][other]; }
    totals[lane] = total;
  }
  workgroupBarrier();
  // A pose that is not finite has had all its edges left out, and must not spoil their sums of 0.
  let size = dot(relative.rotation, relative.rotation) + dot(relative.translation, relative.translation);
  writeTerms(block, Pose(select(vec4f(), relative.rotation, isFinite(size)), select(vec3f(), relative.translation, isFinite(size))), lane);
}
