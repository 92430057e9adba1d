import type { Tensor } from '@ops/core';
import { type Defines, vectorDefines } from '@ops/core/kernel';

/** How the shaders see a weight's rows and columns: in vectors of four where that divides them. */
export function channelVectors(weight: Tensor): { inVectors: number; columns: number; defines: Defines } {
  const [, ins, outs] = weight.shape;
  const input = vectorDefines(ins);
  const output = vectorDefines(outs);
  return {
    inVectors: ins / input.WIDTH,
    columns: outs / output.WIDTH,
    defines: {
      IN_WIDTH: input.WIDTH,
      OUT_WIDTH: output.WIDTH,
      // Inputs are taken apart by index, which a bare f32 does not allow.
      Ins: input.WIDTH === 1 ? 'array<f32, 1>' : input.Floats,
      Outs: output.Floats,
    },
  };
}
