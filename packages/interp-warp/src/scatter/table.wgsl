// The bounds pass fills the table `bounds`, and the later passes read it. For each destination tile, a square of
// gradImage, it holds the bounding box of the tile's sources. After all boxes come, for each tile and channel, the
// exponent of the largest term that lands on the tile. Every word is a maximum that starts at 0.

// The destination tiles are numbered row by row, through all batch items.
fn destinationAt(item: u32, position: vec2u) -> u32 {
  return (item * ((params.height + DESTINATION - 1) / DESTINATION) + position.y) * params.tilesX + position.x;
}

// A box is stored as (~left, ~top, right + 1, bottom + 1), so that atomicMax grows it on every side.
fn boxAt(destination: u32) -> u32 {
  return BOX_WORDS * destination;
}

fn exponentAt(destination: u32, channel: u32) -> u32 {
  return boxAt(destinationAt(params.batch, vec2u())) + destination * params.channels + channel;
}
