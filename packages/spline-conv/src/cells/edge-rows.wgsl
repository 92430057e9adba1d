// Each position in the sorted edges has one row of the input, and one of the output or its gradient.

var<storage, read> inRows: array<u32>; // rows of `x`, by position
var<storage, read> outRows: array<u32>; // rows of `out` or `gradOut`, by position
var<storage, read> x: array<Ins>;

fn inRowsAt(positions: vec4u) -> vec4u {
  return vec4u(inRows[positions.x], inRows[positions.y], inRows[positions.z], inRows[positions.w]);
}

fn outRowsAt(positions: vec4u) -> vec4u {
  return vec4u(outRows[positions.x], outRows[positions.y], outRows[positions.z], outRows[positions.w]);
}
