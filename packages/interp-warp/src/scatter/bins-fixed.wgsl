// With few channels a workgroup is short-lived, and a barrier before its loads would show. So the table has a fixed
// size, and bins wrap round in it: a thread finds its slot before the spread is known. All channels form one run.

const BINS = 2 * MAX_SPREAD - 1;
const SLOTS = FEW_CHANNELS * BINS * BINS;

struct Bins { channels: u32 }

fn startBounds(tile: Tile, lane: u32, stencils: array<Stencil, ROWS>) -> Bins {
  if (WANT_IMAGE) { noteDisplacement(tile, lane, stencils); }
  return Bins(params.channels);
}

fn wrapped(bin: vec2u) -> u32 {
  return bin.y % BINS * BINS + bin.x % BINS;
}

fn slotOf(bins: Bins, stencil: Stencil) -> u32 {
  return wrapped(binOf(stencil));
}

fn noteExponent(slot: u32, k: u32, exponent: u32) {
  raiseSlot(k * BINS * BINS + slot, exponent);
}

// One thread takes one channel of one destination tile, and finds its exponent in the 3 x 3 bins that touch the tile.
fn publishExponents(tile: Tile, lane: u32, bins: Bins, firstChannel: u32) {
  workgroupBarrier();
  let spread = spreadOf(tile);
  let channel = lane % FEW_CHANNELS;
  let offset = vec2u(lane / FEW_CHANNELS % MAX_SPREAD, lane / FEW_CHANNELS / MAX_SPREAD);
  if (isCompact(spread) && all(offset < spread.count) && channel < params.channels) {
    var largest = 0u;
    for (var k = 0u; k < 9; k++) {
      let bin = clamp(2 * offset + vec2u(k % 3, k / 3), vec2u(1), 2 * spread.count - 1) - 1;
      largest = max(largest, atomicLoad(&exponents[channel * BINS * BINS + wrapped(2 * spread.first + bin)]));
    }
    atomicMax(&bounds[exponentAt(destinationAt(tile.item, spread.first + offset), channel)], largest);
  }
}

fn finishBounds(tile: Tile, lane: u32) {
  if (WANT_IMAGE) { publishBoxes(tile, lane, spreadOf(tile)); }
}
