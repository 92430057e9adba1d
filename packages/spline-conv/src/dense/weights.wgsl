// A quad from the rows of four input channels.
fn stackBlock(channels: vec4u, quad: u32) -> mat4x4f {
  let at = unstacked(quad);
  let present = channels < vec4u(params.ins);
  if (at.slot < params.matrices) { return weightBlock(at.slot * params.ins + channels, present, at.quad); }
  return rootWeightBlock(channels, present & vec4(at.slot < params.slots), at.quad);
}
