import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';

/** Allocates a tensor for each gradient that the option `want` asks for, shaped like the input that it belongs to. */
export function wantedGradients<Gradients extends Partial<Record<string, Tensor>>>(
  call: Call,
  differentiated: Gradients,
): Partial<Gradients> {
  const grads: Record<string, Tensor> = {};
  for (const name of call.options.want(Object.keys(differentiated))) {
    const { shape, dtype } = differentiated[name] as Tensor;
    grads[name] = call.empty(shape, dtype);
  }
  return grads as Partial<Gradients>;
}
