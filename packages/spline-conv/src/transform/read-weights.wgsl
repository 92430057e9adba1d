// This reads four columns of the concatenated matrices, for four input channels.
fn concatBlock(channels: vec4u, columnVec: u32) -> mat4x4f {
  let at = splitColumn(columnVec);
  if (at.matrix < params.matrices) { return weightBlock(at.matrix * params.ins + channels, at.columnVec); }
  return rootWeightBlock(channels, at.columnVec);
}
