// A source of `splat` lands in a cell, the square between its four taps. A cell has the number of its top left pixel.
// The cells just left of and above the image have no such pixel, and are merged with their neighbours inside it.

// A live source has a tap inside the image. `corner` is its top left tap, which may be at -1.
struct Source { live: bool, corner: vec2f, fraction: vec2f }

fn sourceAt(item: u32, pixel: vec2u) -> Source {
  let position = landingOf(pixel, flowAt(item, pixel)).position;
  let corner = floor(position);
  return Source(all((corner >= vec2f(-1)) & (corner < vec2f(imageSize()))), corner, position - corner);
}

// Returns a pixel's index in a tensor with one plane for each item.
fn indexOf(item: u32, pixel: vec2u) -> u32 {
  return item * planeSize() + offsetOf(pixel);
}

fn pixelAt(offset: u32) -> vec2u {
  return vec2u(offset % params.width, offset / params.width);
}

fn cellOf(item: u32, source: Source) -> u32 {
  return indexOf(item, nearestInside(vec2u(max(source.corner, vec2f()))));
}
