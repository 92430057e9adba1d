// One thread computes one block of the next level's matrix, PᵀKP. It sums this level's blocks whose row lies in the
// support of its node's hat function, and whose column lies in that of its neighbour's. A workgroup's threads have the
// same tap, and so skip the same terms.

var<storage, read> weights: array<vec3f>;
var<storage, read_write> coarseBlocks: array<mat3x3f>;

// Along an axis of one node, the three hat functions belong to the same node, and add up to 1.
fn neighbourHatValues(coarseCoords: vec3u, coarseStep: vec3i, fineStep: vec3i) -> vec3f {
  let values = hatValues(coarseCoords, coarseStep, fineStep);
  return select(values, vec3f(coarseStep == vec3i()), params.coarseSize == vec3u(1));
}

// Multiplies the row of the fine node at `fineStep` by the neighbour's hat function.
fn rowProduct(coarseCoords: vec3u, coarseStep: vec3i, coords: vec3u, fineStep: vec3i) -> mat3x3f {
  let factors = mat3x3f(
    neighbourHatValues(coarseCoords, coarseStep, fineStep - 1),
    neighbourHatValues(coarseCoords, coarseStep, fineStep),
    neighbourHatValues(coarseCoords, coarseStep, fineStep + 1),
  );
  var sum = mat3x3f();
  for (var x = 0; x < 3; x++) {
    for (var y = 0; y < 3; y++) {
      let weight = factors[x].x * factors[y].y;
      if (weight == 0) { continue; }
      for (var z = 0; z < 3; z++) { sum += weight * factors[z].z * blockAt(coords, vec3i(x, y, z) - 1); }
    }
  }
  return sum;
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let storedTap = groupIndex(group) % STORED_TAPS;
  let coarseNode = groupIndex(group) / STORED_TAPS * THREADS + lane;
  if (coarseNode >= params.coarseNodes) { return; }
  let coarseCoords = coordsOf(coarseNode, params.coarseSize);
  let coarseStep = tapOffset(CENTRE + storedTap);

  var sum = mat3x3f();
  for (var tap = 0u; tap < 27; tap++) {
    let fineStep = tapOffset(tap);
    let weight = productOf(hatValues(coarseCoords, vec3i(), fineStep));
    if (weight == 0 || any(fineStep * coarseStep < vec3i())) { continue; }
    let coords = stepped(fineCoordsOf(coarseCoords), fineStep, params.size);
    if (weights[indexOf(coords, params.size)].x > 0) {
      sum += weight * rowProduct(coarseCoords, coarseStep, coords, fineStep);
    }
  }
  coarseBlocks[storedTap * params.coarseNodes + coarseNode] = sum;
}
