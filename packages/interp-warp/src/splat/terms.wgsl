// A pixel of the result has a term for each source in the 2 x 2 cells that touch it. A term is a vector: the source's
// weighted values in a slice of up to three channels, and then the weight itself.

var<storage, read> starts: array<u32>; // where each cell's list begins
var<storage, read> lists: array<u32>; // the sources' offsets in their plane
var<storage, read> image: array<f32>; // [B, C, H, W]
// The result [B, C, H, W] and the divisors [B, 1, H, W] that the backward needs.
var<storage, read_write> out: array<f32>;
var<storage, read_write> divisors: array<f32>;

// The lists of two cells side by side are one run, so a pixel's sources are the run above it and then its own.
struct Runs { begin: vec2u, length: vec2u, isSorted: bool }

fn runsOf(item: u32, pixel: vec2u) -> Runs {
  let own = indexOf(item, pixel);
  let cells = vec2u(own - min(pixel.y, 1) * params.width, own);
  let before = cells - min(pixel.x, 1);
  let begin = vec2u(starts[before.x], starts[before.y]);
  let middle = vec2u(starts[cells.x], starts[cells.y]);
  let end = vec2u(starts[cells.x + 1], starts[cells.y + 1]);
  let longest = max(middle - begin, end - middle);
  return Runs(begin, (end - begin) * vec2u(min(pixel.y, 1), 1), all(longest <= vec2u(MAX_SORTED)));
}

fn countOf(runs: Runs) -> u32 {
  return runs.length.x + runs.length.y;
}

fn entryOf(runs: Runs, i: u32) -> u32 {
  return lists[select(runs.begin.x + i, runs.begin.y + i - runs.length.x, i >= runs.length.x)];
}

// A short slice repeats its last channel, and drops the result.
fn planesOf(slice: Tile) -> vec3u {
  let channels = min(slice.firstChannel + vec3u(0, 1, 2), vec3u(slice.endChannel - 1));
  return (slice.item * params.channels + channels) * planeSize();
}

fn termOf(slice: Tile, pixel: vec2u, entry: u32) -> vec4f {
  let at = planesOf(slice) + entry;
  let values = vec4f(image[at.x], image[at.y], image[at.z], 1);
  let strength = strengthAt(slice.item * planeSize() + entry);
  let source = sourceAt(slice.item, pixelAt(entry));
  let side = vec2f(pixel) - source.corner;
  let weights = select(source.fraction, 1 - source.fraction, side == vec2f());
  // A merged cell also lists sources that end before this pixel.
  return select(vec4f(), (weights.x * weights.y * strength) * values, all(side < vec2f(2)));
}

fn store(slice: Tile, pixel: vec2u, sums: vec4f) {
  let divisor = sums.w + EPSILON * powerOfTwo(STRENGTH_EXPONENT);
  let values = select(sums.xyz / divisor, sums.xyz, MODE == SUM);
  let at = planesOf(slice) + offsetOf(pixel);
  for (var k = 0u; k < 3; k++) {
    if (slice.firstChannel + k < slice.endChannel) { out[at[k]] = values[k]; }
  }
  if (KEEP_DIVISORS && slice.firstChannel == 0) { divisors[indexOf(slice.item, pixel)] = divisor; }
}
