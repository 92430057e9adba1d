// The table that the survey fills and the scatter reads. An owner is a square of gradImage, summed by one
// workgroup. The table has each owner's bounding box of sources, then the exponent of the largest term in each
// plane, then the same in each plane of each surveyed tile. All are maxima from a start of 0.

const OWNER = 32u;
const SURVEYED = vec2u(32, 8 * SURVEY_ROWS);

fn ownerAt(item: u32, owner: vec2u) -> u32 {
  return (item * ((params.height + OWNER - 1) / OWNER) + owner.y) * params.tilesX + owner.x;
}

// (~left, ~top, right + 1, bottom + 1)
fn sourcesAt(item: u32, owner: vec2u) -> u32 {
  return 4 * ownerAt(item, owner);
}

fn planePeakAt(item: u32, channel: u32) -> u32 {
  return sourcesAt(params.batch, vec2u()) + item * params.channels + channel;
}

fn tilePeakAt(item: u32, tile: vec2u, channel: u32) -> u32 {
  let tilesY = (params.height + SURVEYED.y - 1) / SURVEYED.y;
  return planePeakAt(params.batch + (item * tilesY + tile.y) * params.tilesX + tile.x, channel);
}
