// Edges are sorted by cell, and each cell's are cut into runs. The edges of a run share all their matrices.
// A position counts edges in that order.

struct Params {
  cells: u32, runLength: u32,
  ins: u32, outs: u32,
  firstSupport: u32, supports: u32, // those that this dispatch works on
  edges: u32, splits: u32, stagesPerSplit: u32, // of messages.wgsl
}

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> ends: array<u32>; // of each cell's positions

struct Run { cell: u32, begin: u32, end: u32 }

// This leaves room for a cell's runs before the next cell's, without a scan. Some numbers go unused.
fn firstRunOf(cell: u32) -> u32 {
  return beginOf(cell) / params.runLength + cell;
}

// An unused number gives an empty run.
fn runAt(index: u32) -> Run {
  var low = 0u;
  var high = params.cells - 1;
  while (low < high) {
    let middle = (low + high + 1) / 2;
    if (firstRunOf(middle) <= index) { low = middle; } else { high = middle - 1; }
  }
  // The spare workgroups of a folded grid, times a long run, would wrap round to real positions.
  let earlierRuns = min(index - firstRunOf(low), ends[low] / params.runLength + 1);
  let begin = min(beginOf(low) + earlierRuns * params.runLength, ends[low]);
  return Run(low, begin, min(begin + params.runLength, ends[low]));
}
