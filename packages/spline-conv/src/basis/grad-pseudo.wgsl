// One thread takes the gradient of one coordinate of one edge, from a range of the edge's supports.

struct Params { edges: u32, firstSupport: u32, supports: u32, adds: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> fractions: array<f32>; // [E, D]
@group(0) @binding(2) var<storage, read> gradBasis: array<f32>; // [E, supports]
@group(0) @binding(3) var<storage, read> order: array<u32>; // the edge of each row of those two, if SORTED
@group(0) @binding(4) var<storage, read_write> gradPseudo: array<f32>; // [E, D]

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  let row = thread / DIMENSIONS;
  let ownAxis = thread % DIMENSIONS;
  if (row >= params.edges) { return; }
  var sum = 0.0;
  for (var s = 0u; s < params.supports; s++) {
    let pieces = piecesOf(params.firstSupport + s);
    var term = gradBasis[row * params.supports + s];
    for (var axis = 0u; axis < DIMENSIONS; axis++) {
      let t = fractions[row * DIMENSIONS + axis];
      term *= select(piece(pieces[axis], vec4f(t)).x, slope(pieces[axis], t), axis == ownAxis);
    }
    sum += term;
  }
  sum *= f32(CELLS[ownAxis]);

  var at = thread;
  if (SORTED) { at = order[row] * DIMENSIONS + ownAxis; }
  if (params.adds == 1) { sum += gradPseudo[at]; }
  gradPseudo[at] = sum;
}
