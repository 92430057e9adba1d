// A quad from the gradients of four nodes' rows of spread.wgsl. The root's is gradOut itself.
fn gradBlock(nodes: vec4u, quad: u32) -> mat4x4f {
  let at = unstacked(quad);
  if (at.slot < params.matrices) { return gradSpreadBlock(nodes * params.matrices + at.slot, at.quad); }
  return gradOutBlock(nodes, at.quad);
}
