// This reads four columns of the transformed rows' gradient, for four nodes. The root term's gradient is gradOut
// itself.
fn gradBlock(nodes: vec4u, columnVec: u32) -> mat4x4f {
  let at = splitColumn(columnVec);
  if (at.matrix < params.matrices) { return gradTransformedBlock(nodes * params.matrices + at.matrix, at.columnVec); }
  return gradOutBlock(nodes, at.columnVec);
}
