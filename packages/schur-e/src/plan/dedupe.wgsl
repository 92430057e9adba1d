// One thread checks one edge, and tries to insert it into a hash set of pairs of frames, with linear probing. The edge
// that is inserted represents its pair. Which edge that is, and the order of the list, vary from run to run, but the
// pairs are sorted afterwards, so no result does.

var<storage, read_write> table: array<atomic<u32>>; // params.count entries, each an edge's complement or 0
var<storage, read_write> representatives: array<u32>;
var<storage, read_write> bounds: Bounds;

fn isPairOf(edge: Edge, other: u32) -> bool {
  return (ii[other] == edge.i) & (jj[other] == edge.j);
}

fn hashOf(edge: Edge) -> u32 {
  let mixed = ((edge.i * 0x9e3779b1u) ^ edge.j) * 0x85ebca6bu;
  return (mixed ^ (mixed >> 15)) * 0xc2b2ae35u;
}

fn insert(edge: Edge, index: u32) -> bool {
  var at = hashOf(edge) % params.count;
  var isInserted = false;
  loop {
    var occupant = atomicLoad(&table[at]);
    if (occupant == 0) {
      let attempt = atomicCompareExchangeWeak(&table[at], 0, ~index);
      isInserted = attempt.exchanged;
      occupant = attempt.old_value;
    }
    if (isInserted || (occupant != 0 && isPairOf(edge, ~occupant))) { break; }
    at = (at + u32(occupant != 0)) % params.count;
  }
  return isInserted;
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group) * THREADS + lane;
  if (index >= params.edges) { return; }
  let edge = edgeAt(index);
  let followsItsPair = (index > 0) & isPairOf(edge, max(index, 1) - 1);
  if (faultOf(edge) != NO_FAULT) { reportFault(faultOf(edge), index); }
  if (followsItsPair || !insert(edge, index)) { return; }
  representatives[atomicAdd(&bounds.count, 1)] = index;
  atomicMax(&bounds.notFirstSource, ~edge.i);
  atomicMax(&bounds.lastSource, edge.i);
  atomicMax(&bounds.lastFrame, max(edge.i, edge.j));
}
