// A quad from the rows of four input channels.
fn stackBlock(channels: vec4u, quad: u32) -> mat4x4f {
  let at = unstacked(quad);
  if (at.slot < params.matrices) { return weightBlock(at.slot * params.ins + channels, at.quad); }
  return rootWeightBlock(channels, at.quad);
}
