// One thread gathers one point's gradient, in up to four channels, over its boxes in ascending order. A point has
// one term per box, so nothing is scattered and no atomics are needed. The gather waits on memory more than it
// uses it, so further workgroups check the range of a given argmax meanwhile.

var<storage, read> boxGroups: array<BoxGroup>;
var<storage, read> points: array<f32>;
var<storage, read> tables: array<u32>;
var<storage, read> hits: array<u32>; // [1 + hitCapacity, P]: the count, then the slots
var<storage, read> argmax: array<Ints>; // for max
var<storage, read> gradOut: array<Stored>; // [rows, columns]
var<storage, read_write> gradFeatures: array<Stored>; // [P, columns]

const LOADS_AHEAD = 4u;

fn term(slot: u32, point: u32, column: u32) -> Floats {
  let at = rowOf(slot) * params.columns + column;
  if (!inWindow(at)) { return Floats(); }
  let grad = Floats(gradOut[at]);
  if (MAX) { return select(Floats(), grad, argmax[windowAt(at)] == Ints(i32(point))); }
  let weight = 1 / f32(tables[countAt(slot)]);
  return select(Floats(), grad * weight, (FULL | point) <= tables[cursorAt(slot)]);
}

// Adds the terms of the boxes after `lastBox`, which did not fit in `hits`. The point has that box's batch number.
fn withRemainingTerms(partial: Floats, lastBox: u32, point: u32, column: u32) -> Floats {
  var sum = partial;
  let query = Query(pointAt(point), boxAt(lastBox).batch);
  for (var boxGroup = lastBox / BOXES_PER_GROUP; boxGroup < boxGroupCount(); boxGroup++) {
    for (var remaining = candidates(boxGroup, query); remaining != 0; remaining &= remaining - 1) {
      let box = boxGroup * BOXES_PER_GROUP + firstTrailingBit(remaining);
      if (box <= lastBox || !containsQuery(boxAt(box), query)) { continue; }
      let voxel = voxelOf(boxAt(box), query.point) - params.firstVoxel;
      if (voxel < params.voxels) { sum += term(box * params.voxels + voxel, point, column); }
    }
  }
  return sum;
}

fn gather(point: u32, column: u32) {
  let at = point * params.columns + column;
  let found = hits[point];
  var sum = Floats();
  if (params.firstBox > 0 || params.firstVoxel > 0 || !inWindow(0)) {
    if (found == 0) { return; }
    sum = Floats(gradFeatures[at]);
  }
  let recorded = min(found, params.hitCapacity);
  var slot = 0u;
  for (var first = 1u; first <= recorded; first += LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      slot = hits[min(first + k, recorded) * params.points + point];
      sum = select(sum, sum + term(slot, point, column), first + k <= recorded);
    }
  }
  if (found > recorded) { sum = withRemainingTerms(sum, slot / params.voxels, point, column); }
  gradFeatures[at] = Stored(sum);
}

fn checkArgmax(first: u32) {
  let last = params.rows * params.columns - 1;
  var winners = array<vec4i, CHECKS_PER_THREAD>();
  for (var k = 0u; k < CHECKS_PER_THREAD; k++) { winners[k] = vec4i(argmax[min(first + THREADS * k, last)]); }
  for (var k = 0u; k < CHECKS_PER_THREAD; k++) {
    // As an unsigned sum, -1 wraps to 0 and anything lower is huge.
    let bad = bitcast<vec4u>(winners[k]) + 1 > vec4u(params.points);
    let channel = firstTrailingBit(dot(vec4u(bad), vec4u(1, 2, 4, 8)));
    if (any(bad)) { reportFault(0, min(first + THREADS * k, last) * WIDTH + channel); }
  }
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let task = groupIndex(group);
  let gathers = (params.points * params.columns + THREADS - 1) / THREADS;
  if (task < gathers) {
    let thread = task * THREADS + lane;
    if (thread < params.points * params.columns) { gather(thread / params.columns, thread % params.columns); }
  } else if (CHECK_ARGMAX) {
    checkArgmax((task - gathers) * THREADS * CHECKS_PER_THREAD + lane);
  }
}
