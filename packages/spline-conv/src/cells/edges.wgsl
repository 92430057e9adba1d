// What the products over runs of edges bind first. A kernel with no use for `basis` has another buffer in its place.

@group(0) @binding(2) var<storage, read> inRows: array<u32>; // of `x`, by position
@group(0) @binding(3) var<storage, read> outRows: array<u32>; // of `out` or `gradOut`, by position
@group(0) @binding(4) var<storage, read> weightIndex: array<u32>;
@group(0) @binding(5) var<storage, read> x: array<Ins>;
@group(0) @binding(8) var<storage, read> basis: array<f32>;

fn inRowsAt(positions: vec4u) -> vec4u {
  return vec4u(inRows[positions.x], inRows[positions.y], inRows[positions.z], inRows[positions.w]);
}

fn outRowsAt(positions: vec4u) -> vec4u {
  return vec4u(outRows[positions.x], outRows[positions.y], outRows[positions.z], outRows[positions.w]);
}

fn basisAt(at: vec4u) -> vec4f {
  return vec4f(basis[at.x], basis[at.y], basis[at.z], basis[at.w]);
}
