// How edges blend their matrices when the caller says so: by `basis` and `weightIndex`, [E, SUPPORTS] by in-row.
// An edge's first matrix stands for its cell.

const APART = true; // see quads.wgsl

// Of four edges.
alias Blend = vec4u;

var<workgroup> strays: atomic<u32>;
var<workgroup> hasStrays: bool;

fn blendAt(positions: vec4u) -> Blend {
  return inRowsAt(positions) * SUPPORTS;
}

fn sharesOf(firstTerms: Blend, support: u32) -> vec4f {
  return basisAt(firstTerms + support);
}

fn matrixOf(cell: u32, position: u32, support: u32) -> u32 {
  return min(weightIndex[inRows[position] * SUPPORTS + support], params.cells - 1);
}

// True of any spline's basis, but the caller's may be anything. Every thread must call it.
fn sharesMatrices(run: Run, lane: u32) -> bool {
  var differs = false;
  for (var position = run.begin + lane; position < run.end; position += THREADS) {
    for (var s = 1u; s < SUPPORTS; s++) { differs |= matrixOf(run.cell, position, s) != matrixOf(run.cell, run.begin, s); }
  }
  if (differs) { atomicStore(&strays, 1); }
  workgroupBarrier();
  if (lane == 0) { hasStrays = atomicLoad(&strays) == 1; }
  return !workgroupUniformLoad(&hasStrays);
}
