// One workgroup sums the terms of one queued pixel in one slice. They come in no fixed order, so it finds the largest
// in each component, and then adds them as 64-bit integers at that scale.

var<storage, read> queue: array<u32>; // see gather.wgsl

alias WideTerm = array<Wide, 4>;

fn addWide(a: WideTerm, b: WideTerm) -> WideTerm {
  var sums = WideTerm();
  for (var k = 0u; k < 4; k++) {
    sums[k] = Wide(wrappingAdd(a[k].x, b[k].x), a[k].y + b[k].y + carryOf(a[k].x, b[k].x));
  }
  return sums;
}

fn powersOfTwo(exponents: vec4i) -> vec4f {
  return bitcast<vec4f>((exponents + 127) << vec4u(23));
}

fn sumPixel(slice: Tile, pixel: vec2u, lane: u32) {
  let runs = runsOf(slice.item, pixel);
  var mine = vec4u();
  for (var i = lane; i < countOf(runs); i += THREADS) {
    mine = max(mine, bitcast<vec4u>(termOf(slice, pixel, entryOf(runs, i))) & vec4u(INFINITY_BITS));
  }
  let largest = workgroupMax(lane, mine);
  let exponents = clamp(vec4i(largest >> vec4u(23)), vec4i(1), vec4i(253)) - 127;
  // A term is below 4 at this scale, so these fraction bits leave room for all of them.
  let fractionBits = 28 + i32(countLeadingZeros(countOf(runs)));

  var sums = WideTerm();
  for (var i = lane; i < countOf(runs); i += THREADS) {
    let scaled = (termOf(slice, pixel, entryOf(runs, i)) * powersOfTwo(-exponents)) * powerOfTwo(fractionBits);
    sums = addWide(sums, WideTerm(toWide(scaled.x), toWide(scaled.y), toWide(scaled.z), toWide(scaled.w)));
  }
  let total = workgroupSum(lane, sums);
  if (lane != 0) { return; }

  let counted = vec4f(fromWide(total[0]), fromWide(total[1]), fromWide(total[2]), fromWide(total[3]));
  let bits = bitcast<vec4u>((counted * powerOfTwo(-fractionBits)) * powersOfTwo(exponents));
  // Fixed point has no NaN, and a sum with a term that is not finite must not look plausible.
  store(slice, pixel, bitcast<vec4f>(select(bits, vec4u(NAN_BITS), largest == vec4u(INFINITY_BITS))));
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  for (var task = group.id.x; task < queue[0] * params.itemSlices; task += group.grid.x) {
    let index = queue[1 + task / params.itemSlices];
    let slice = index / planeSize() * params.itemSlices + task % params.itemSlices;
    sumPixel(tileIn(slice, vec2u()), pixelAt(index % planeSize()), lane);
  }
}
