// One thread checks one edge, and offers it to a hash set of pairs of frames. Whichever edge gets in is listed for its
// pair. Which one that is, and the list's order, vary; the pairs are then sorted, so nothing else does.

// `notFirstSource` is a maximum of ~ii, so that it too can start from 0.
struct Bounds { samples: atomic<u32>, notFirstSource: atomic<u32>, lastSource: atomic<u32>, lastFrame: atomic<u32> }

@group(0) @binding(4) var<storage, read_write> table: array<atomic<u32>>; // params.count entries: ~ an edge, or 0
@group(0) @binding(5) var<storage, read_write> samples: array<u32>;
@group(0) @binding(6) var<storage, read_write> bounds: Bounds;

fn isPairOf(edge: Edge, other: u32) -> bool {
  return (ii[other] == edge.i) & (jj[other] == edge.j);
}

fn hashOf(edge: Edge) -> u32 {
  let mixed = ((edge.i * 0x9e3779b1u) ^ edge.j) * 0x85ebca6bu;
  return (mixed ^ (mixed >> 15)) * 0xc2b2ae35u;
}

fn enters(edge: Edge, index: u32) -> bool {
  var at = hashOf(edge) % params.count;
  var isInserted = false;
  loop {
    var holder = atomicLoad(&table[at]);
    if (holder == 0) {
      let attempt = atomicCompareExchangeWeak(&table[at], 0, ~index);
      isInserted = attempt.exchanged;
      holder = attempt.old_value;
    }
    if (isInserted || (holder != 0 && isPairOf(edge, ~holder))) { break; }
    at = (at + u32(holder != 0)) % params.count;
  }
  return isInserted;
}

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group) * 256 + lane;
  if (index >= params.edges) { return; }
  let edge = edgeAt(index);
  let followsItsPair = (index > 0) & isPairOf(edge, max(index, 1) - 1);
  if (faultOf(edge) != SOUND) { reportFault(faultOf(edge), index); }
  if (followsItsPair || !enters(edge, index)) { return; }
  samples[atomicAdd(&bounds.samples, 1)] = index;
  atomicMax(&bounds.notFirstSource, ~edge.i);
  atomicMax(&bounds.lastSource, edge.i);
  atomicMax(&bounds.lastFrame, max(edge.i, edge.j));
}
