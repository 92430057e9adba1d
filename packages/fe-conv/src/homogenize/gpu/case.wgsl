// Where conjugate gradients stand in one load case. r is the residual, z what the V-cycle makes of it.
struct Case {
  loadSquares: f32,
  share: f32, // |r| / |f|
  lowestShare: f32,
  alignment: f32, // r · z
  kept: f32, // of the old direction in the new
  step: f32,
  running: u32,
}
