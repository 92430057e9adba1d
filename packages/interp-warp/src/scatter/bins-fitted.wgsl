// With many channels a workgroup can afford to find its spread first. The table then holds only the bins that it
// reaches, so that a small one takes a long run of channels between barriers.

const SLOTS = 512u;

struct Bins { first: vec2u, size: vec2u, channels: u32 }

var<workgroup> sharedBins: Bins;

fn startBounds(tile: Tile, lane: u32, stencils: array<Stencil, ROWS>) -> Bins {
  noteDisplacement(tile, lane, stencils);
  workgroupBarrier();
  let spread = spreadOf(tile);
  publishBoxes(tile, lane, spread);
  if (lane == 0) {
    let size = select(vec2u(), 2 * spread.count - 1, isCompact(spread) && spread.count.x > 0);
    sharedBins = Bins(2 * spread.first, size, min(params.channels, SLOTS / max(size.x * size.y, 1)));
  }
  return workgroupUniformLoad(&sharedBins);
}

// A source without a bin gets slot 0, where it changes nothing that is published.
fn slotOf(bins: Bins, stencil: Stencil) -> u32 {
  let bin = binOf(stencil) - bins.first;
  return select(0, (bin.y * bins.size.x + bin.x) * bins.channels, all(bin < bins.size));
}

fn noteExponent(slot: u32, k: u32, exponent: u32) {
  raiseSlot(slot + k, exponent);
}

// One thread passes one slot on to the tiles that its bin touches, and clears it for the next run.
fn publishExponents(tile: Tile, lane: u32, bins: Bins, firstChannel: u32) {
  workgroupBarrier();
  for (var slot = lane; slot < bins.size.x * bins.size.y * bins.channels; slot += THREADS) {
    let exponent = atomicExchange(&exponents[slot], 0);
    if (exponent == 0) { continue; }
    let index = slot / bins.channels;
    let bin = bins.first + vec2u(index % bins.size.x, index / bins.size.x);
    let channel = firstChannel + slot % bins.channels;
    for (var y = bin.y / 2; y <= (bin.y + 1) / 2; y++) {
      for (var x = bin.x / 2; x <= (bin.x + 1) / 2; x++) {
        atomicMax(&bounds[exponentAt(destinationAt(tile.item, vec2u(x, y)), channel)], exponent);
      }
    }
  }
  if (firstChannel + bins.channels < params.channels) { workgroupBarrier(); }
}

// The boxes are published already.
fn finishBounds(tile: Tile, lane: u32) {}
