// One thread checks one edge's pseudo, and finds its cell and how far into that cell it lies.
// Those two determine all the edge's taps, so a layer need not store the basis.

struct Params { edges: u32 }

var<uniform> params: Params;
var<storage, read> pseudo: array<f32>; // [E, D]
var<storage, read_write> cells: array<u32>;
var<storage, read_write> fractions: array<f32>; // [E, D]

fn isFinite(value: f32) -> bool {
  return (bitcast<u32>(value) & 0x7fffffff) < 0x7f800000;
}

// This takes a whole float of any magnitude modulo `size`. The result is never negative.
fn wrapped(whole: f32, size: u32) -> u32 {
  let doublings = max(frexp(whole).exp - 31, 0);
  var rest = u32(ldexp(abs(whole), -doublings)) % size;
  for (var k = 0; k < doublings; k++) { rest = 2 * rest % size; }
  return select(rest, (size - rest) % size, whole < 0);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let edge = groupIndex(group) * WORKGROUP_SIZE + lane;
  if (edge >= params.edges) { return; }
  var cell = 0u;
  var stride = 1u;
  for (var axis = 0u; axis < DIMENSIONS; axis++) {
    let at = edge * DIMENSIONS + axis;
    let coordinate = pseudo[at];
    let scaled = coordinate * f32(CELLS[axis]);
    let valid = isFinite(coordinate) && isFinite(scaled) && (!CHECK_RANGE || (coordinate >= 0 && coordinate <= 1));
    if (!valid) { reportFault(0, at); }
    // The select also keeps the product from being fused into the difference: it has to round first.
    let position = select(0, scaled, valid);
    fractions[at] = position - floor(position);
    cell += wrapped(floor(position), SIZES[axis]) * stride;
    stride *= SIZES[axis];
  }
  cells[edge] = cell;
}
