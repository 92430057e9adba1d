// Edges are sorted by cell, and each cell's are cut into runs. The edges of a run share all their matrices.
// A position counts edges in that order.

struct Params {
  cells: u32, runLength: u32,
  ins: u32, outs: u32,
  firstSupport: u32, supports: u32, // those that this dispatch works on
  edges: u32, spans: u32, stagesPerSpan: u32, // of messages.wgsl
}

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> ends: array<u32>; // of each cell's positions

struct Run { cell: u32, begin: u32, end: u32 }

// This leaves room for a cell's runs before the next cell's, without a scan. Some numbers go unused.
fn firstRunOf(cell: u32) -> u32 {
  return beginOf(cell) / params.runLength + cell;
}

fn begun(cell: u32, run: u32) -> bool {
  return firstRunOf(cell) <= run;
}

// An unused number gives an empty run.
fn runAt(index: u32) -> Run {
  let cell = lastBegun(0, params.cells, index);
  // The spare workgroups of a folded grid, times a long run, would wrap round to real positions.
  let earlierRuns = min(index - firstRunOf(cell), ends[cell] / params.runLength + 1);
  let begin = min(beginOf(cell) + earlierRuns * params.runLength, ends[cell]);
  return Run(cell, begin, min(begin + params.runLength, ends[cell]));
}
