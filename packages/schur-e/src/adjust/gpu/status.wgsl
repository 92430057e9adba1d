// These work on the kernel's `status`, whose struct is in status.ts.

// The lowest iteration wins, and 0 stays free to mean that none has failed.
fn fail() {
  atomicMax(&status.notFailed, ~params.iteration);
}

// Bits 0 and 1 say that a block has an edge with weight, and a used edge. Bits 2 and 3 repeat them if it joins two frames.
fn kindsOf(edgeTally: u32, joinsFrames: bool) -> u32 {
  let kinds = (edgeTally & 1) | select(0u, 2u, edgeTally > 1);
  return kinds | select(0, kinds << 2, joinsFrames);
}

// This is true if edges with weight exist, and the gates left out all of them, or all that join two frames.
fn areAllGated(kinds: u32) -> bool {
  return (kinds & 3) == 1 || (kinds >> 2) == 1;
}
