// One thread gathers one point's gradient, in up to four channels, over its boxes in ascending order. A point has
// one term per box, so nothing is scattered and no atomics are needed. The gather waits on memory more than it
// uses it, so further workgroups check the range of a given argmax meanwhile.

@group(0) @binding(1) var<storage, read> bundles: array<Bundle>;
@group(0) @binding(2) var<storage, read> points: array<f32>;
@group(0) @binding(3) var<storage, read> tables: array<u32>;
@group(0) @binding(4) var<storage, read> visits: array<u32>; // [1 + visitRoom, P]: how many, then the slots
@group(0) @binding(5) var<storage, read> argmax: array<Ints>; // for max
@group(0) @binding(6) var<storage, read> gradOut: array<Stored>; // [rows, columns]
@group(0) @binding(7) var<storage, read_write> gradFeatures: array<Stored>; // [P, columns]

const LOADS_AHEAD = 4u;
const CHECKS_PER_THREAD = 4u;

fn term(slot: u32, point: u32, column: u32) -> Floats {
  let at = rowOf(slot) * params.columns + column;
  if (!inWindow(at)) { return Floats(); }
  let grad = Floats(gradOut[at]);
  if (MAX) { return select(Floats(), grad, argmax[windowAt(at)] == Ints(i32(point))); }
  let share = 1 / f32(tables[countAt(slot)]);
  return select(Floats(), grad * share, (FULL | point) <= tables[cursorAt(slot)]);
}

// Adds the terms of the boxes after `lastBox`, for which `visits` had no room. That box tells the point's batch.
fn withRemainingTerms(partial: Floats, lastBox: u32, point: u32, column: u32) -> Floats {
  var sum = partial;
  let probe = Probe(pointAt(point), boxAt(lastBox).batch);
  for (var bundle = lastBox / 32; bundle < bundleCount(); bundle++) {
    for (var left = candidates(bundle, probe); left != 0; left &= left - 1) {
      let box = bundle * 32 + firstTrailingBit(left);
      if (box <= lastBox || !sees(boxAt(box), probe)) { continue; }
      let voxel = voxelOf(boxAt(box), probe.point) - params.firstVoxel;
      if (voxel < params.voxels) { sum += term(box * params.voxels + voxel, point, column); }
    }
  }
  return sum;
}

fn gather(point: u32, column: u32) {
  let at = point * params.columns + column;
  let found = visits[point];
  var sum = Floats();
  if (params.firstBox > 0 || params.firstVoxel > 0 || !inWindow(0)) {
    if (found == 0) { return; }
    sum = Floats(gradFeatures[at]);
  }
  let recorded = min(found, params.visitRoom);
  var slot = 0u;
  for (var first = 1u; first <= recorded; first += LOADS_AHEAD) {
    for (var k = 0u; k < LOADS_AHEAD; k++) {
      slot = visits[min(first + k, recorded) * params.points + point];
      sum = select(sum, sum + term(slot, point, column), first + k <= recorded);
    }
  }
  if (found > recorded) { sum = withRemainingTerms(sum, slot / params.voxels, point, column); }
  gradFeatures[at] = Stored(sum);
}

fn checkArgmax(first: u32) {
  let last = params.rows * params.columns - 1;
  var winners = array<vec4i, CHECKS_PER_THREAD>();
  for (var k = 0u; k < CHECKS_PER_THREAD; k++) { winners[k] = vec4i(argmax[min(first + 256 * k, last)]); }
  for (var k = 0u; k < CHECKS_PER_THREAD; k++) {
    // Unsigned, -1 wraps to 0 and anything lower is huge.
    let bad = bitcast<vec4u>(winners[k]) + 1 > vec4u(params.points);
    let channel = firstTrailingBit(dot(vec4u(bad), vec4u(1, 2, 4, 8)));
    if (any(bad)) { reportFault(0, min(first + 256 * k, last) * WIDTH + channel); }
  }
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let task = groupIndex(group);
  let gathers = (params.points * params.columns + 255) / 256;
  if (task < gathers) {
    let thread = task * 256 + lane;
    if (thread < params.points * params.columns) { gather(thread / params.columns, thread % params.columns); }
  } else if (CHECK_ARGMAX) {
    checkArgmax((task - gathers) * 256 * CHECKS_PER_THREAD + lane);
  }
}
