// How a layer's edges blend their matrices: `basis` has their fractions of the cell, [E, D] by position.

// See quads.wgsl. Beside this blend it makes the widest tiles a quarter slower.
const APART = false;

// Of four edges.
alias Blend = array<vec4f, DIMENSIONS>;

fn blendAt(positions: vec4u) -> Blend {
  var fractions = Blend();
  for (var axis = 0u; axis < DIMENSIONS; axis++) { fractions[axis] = basisAt(positions * DIMENSIONS + axis); }
  return fractions;
}

fn sharesOf(fractions: Blend, support: u32) -> vec4f {
  let pieces = piecesOf(support);
  var shares = vec4f(1);
  for (var axis = 0u; axis < DIMENSIONS; axis++) { shares *= piece(pieces[axis], fractions[axis]); }
  return shares;
}

fn matrixOf(cell: u32, position: u32, support: u32) -> u32 {
  return stepped(cell, support, false);
}

fn sharesMatrices(run: Run, lane: u32) -> bool {
  return true;
}
