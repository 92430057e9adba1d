// One thread fills one hole, from the nearest covered pixel in each of four directions; one workgroup is
// a tile. Only holes are written and only covered pixels are read, so it works in place.

var<storage, read> coverage: array<u32>;
var<storage, read_write> out: array<f32>; // [B, 2, H, W]

fn beyond(bits: u32, position: u32, forward: bool) -> u32 {
  return bits & select((1u << position) - 1, 0xfffffffeu << position, forward);
}

fn closest(bits: u32, forward: bool) -> u32 {
  return select(firstLeadingBit(bits), firstTrailingBit(bits), forward);
}

// Returns how far the nearest set bit is from `start`, or 0 if there is none within `limit`.
fn distanceToCover(start: u32, limit: u32, forward: bool) -> u32 {
  var word = start / 32;
  var bits = beyond(coverage[word], start % 32, forward);
  if (bits == 0) {
    var page = word / 32;
    var words = beyond(coverage[summaryAt(page)], word % 32, forward);
    while (words == 0 && page != select(start - limit, start + limit, forward) / PAGE_BITS) {
      page = select(page - 1, page + 1, forward);
      words = coverage[summaryAt(page)];
    }
    if (words == 0) { return 0; }
    word = page * 32 + closest(words, forward);
    bits = coverage[word];
  }
  let found = word * 32 + closest(bits, forward);
  let steps = max(found, start) - min(found, start);
  return select(0, steps, steps <= limit);
}

fn fill(item: u32, pixel: vec2u) {
  let inRow = planeAt(item, pixel);
  if (((coverage[inRow / 32] >> (inRow % 32)) & 1) != 0) { return; }
  let inColumn = columnBit(item, pixel);
  let limit = imageSize() - 1 - pixel;
  let offsets = vec4u(
    0 - distanceToCover(inRow, pixel.x, false),
    distanceToCover(inRow, limit.x, true),
    0 - distanceToCover(inColumn, pixel.y, false) * params.width,
    distanceToCover(inColumn, limit.y, true) * params.width,
  );
  let found = dot(vec4f(offsets != vec4u()), vec4f(1));
  if (found == 0) { return; }

  // An offset of 0 reads the hole itself, which is 0.
  let at = pairAt(item, pixel);
  var sum = vec2f();
  for (var k = 0u; k < 4; k++) { sum += vec2f(out[at.x + offsets[k]], out[at.y + offsets[k]]); }
  out[at.x] = sum.x / found;
  out[at.y] = sum.y / found;
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let tile = tileAt(groupIndex(group));
  let pixel = pixelOf(tile, lane, 0);
  if (tile.item < params.batch && isInside(pixel)) { fill(tile.item, pixel); }
}
