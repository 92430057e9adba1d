// One thread makes one block of the next level's matrix, PᵀKP: it sums this level's blocks that lead from under its
// node's shape function to under its neighbour's. A workgroup's threads have one tap, and so skip the same terms.

@group(0) @binding(3) var<storage, read> weights: array<vec3f>;
@group(0) @binding(4) var<storage, read_write> coarseBlocks: array<mat3x3f>;

// Along an axis of one node, the three shape functions are the same one, and add up to 1.
fn neighbourHats(coarsePlace: vec3u, coarseStep: vec3i, fineStep: vec3i) -> vec3f {
  return select(hats(coarsePlace, coarseStep, fineStep), vec3f(coarseStep == vec3i()), params.coarseSize == vec3u(1));
}

// The row of the fine node at `fineStep`, times the neighbour's shape function.
fn rowProduct(coarsePlace: vec3u, coarseStep: vec3i, place: vec3u, fineStep: vec3i) -> mat3x3f {
  let shares = mat3x3f(
    neighbourHats(coarsePlace, coarseStep, fineStep - 1),
    neighbourHats(coarsePlace, coarseStep, fineStep),
    neighbourHats(coarsePlace, coarseStep, fineStep + 1),
  );
  var sum = mat3x3f();
  for (var x = 0; x < 3; x++) {
    for (var y = 0; y < 3; y++) {
      let share = shares[x].x * shares[y].y;
      if (share == 0) { continue; }
      for (var z = 0; z < 3; z++) { sum += share * shares[z].z * blockAt(place, vec3i(x, y, z) - 1); }
    }
  }
  return sum;
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let kept = groupIndex(group) % KEPT_TAPS;
  let coarseNode = groupIndex(group) / KEPT_TAPS * THREADS + lane;
  if (coarseNode >= params.coarseNodes) { return; }
  let coarsePlace = placeOf(coarseNode, params.coarseSize);
  let coarseStep = tapOffset(CENTRE + kept);

  var sum = mat3x3f();
  for (var tap = 0u; tap < 27; tap++) {
    let fineStep = tapOffset(tap);
    let share = volumeOf(hats(coarsePlace, vec3i(), fineStep));
    if (share == 0 || any(fineStep * coarseStep < vec3i())) { continue; }
    let place = stepped(finePlaceOf(coarsePlace), fineStep, params.size);
    if (weights[indexOf(place, params.size)].x > 0) { sum += share * rowProduct(coarsePlace, coarseStep, place, fineStep); }
  }
  coarseBlocks[kept * params.coarseNodes + coarseNode] = sum;
}
