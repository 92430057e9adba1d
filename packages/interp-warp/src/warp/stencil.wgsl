// The backward describes a pixel's footprint to the scatter, as scatter/stencil.wgsl asks.

const SIDE = 2u;
alias Terms = vec2i;

fn stencilOf(item: u32, pixel: vec2u, flowBits: vec2u) -> Stencil {
  let footprint = footprintOf(pixel, flowBits);
  let weights = weightsOf(footprint);
  return Stencil(footprint.across.taps, footprint.down.taps, array(weights.xy, weights.zw), f32(any(weights != vec4f())));
}
