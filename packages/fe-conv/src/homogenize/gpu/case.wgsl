// This is the state of conjugate gradients in one load case. r is the residual, z the preconditioned residual, p the
// search direction and f the load.
struct Case {
  loadNormSquared: f32, // f · f
  residual: f32, // |r| / |f|
  minResidual: f32,
  rho: f32, // r · z
  beta: f32, // The next p is z + beta p.
  alpha: f32, // rho / (p · Kp)
  running: u32,
}
