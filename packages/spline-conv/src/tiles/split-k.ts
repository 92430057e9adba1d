import type { FloatType, Tensor } from '@ops/core';
import { type Call, sumRows } from '@ops/core/kernel';

/** Shorter slices are not worth adding up afterwards. */
const MIN_STAGES_PER_SLICE = 4;

type Floats = Tensor<FloatType>;

interface Product {
  stages: number;
  maxSlices: number;
  /** Writes the whole result to `out` once for each slice. */
  dispatch(out: Floats, slices: number, stagesPerSlice: number): void;
}

/**
 * Runs a product whose result fills `head` and then `tail`. If it has too few tiles to fill the GPU, its sums are cut
 * into slices, which are then added in order (split-K).
 */
export function runSplitK(call: Call, product: Product, head: Floats, tail?: Floats): void {
  const size = head.size + (tail?.size ?? 0);
  if (size === 0) return;
  const maxSlices = Math.min(product.maxSlices, Math.floor(call.maxBytes / 4 / size));
  const stagesPerSlice = Math.max(Math.ceil(product.stages / maxSlices), MIN_STAGES_PER_SLICE);
  const slices = Math.max(Math.ceil(product.stages / stagesPerSlice), 1);
  const out = slices > 1 || tail ? call.empty([slices, size], head.dtype) : head;
  product.dispatch(out, slices, stagesPerSlice);
  if (out !== head) sumRows(call, out, head, tail);
}
