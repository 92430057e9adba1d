// One thread writes one term: the share and the matrix of one support of one edge.

struct Params { terms: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> cells: array<u32>;
@group(0) @binding(2) var<storage, read> fractions: array<f32>; // [E, D]
@group(0) @binding(3) var<storage, read_write> basis: array<f32>; // [E, S]
@group(0) @binding(4) var<storage, read_write> weightIndex: array<u32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let term = groupIndex(group) * 256 + lane;
  if (term >= params.terms) { return; }
  let edge = term / SUPPORTS;
  let pieces = piecesOf(term % SUPPORTS);
  var share = 1.0;
  for (var axis = 0u; axis < DIMENSIONS; axis++) {
    share *= piece(pieces[axis], vec4f(fractions[edge * DIMENSIONS + axis])).x;
  }
  if (WANT_BASIS) { basis[term] = share; }
  if (WANT_INDEX) { weightIndex[term] = stepped(cells[edge], term % SUPPORTS, false); }
}
