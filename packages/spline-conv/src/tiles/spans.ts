import type { FloatType, Tensor } from '@ops/core';
import { type Call, sumRows } from '@ops/core/kernel';

/** Shorter sums than this are not worth adding up afterwards. */
const FEWEST_STAGES = 4;

type Floats = Tensor<FloatType>;

interface Product {
  stages: number;
  mostSplits: number;
  /** Writes the whole result to `out` once for each split. */
  dispatch(out: Floats, splits: number, stagesPerSplit: number): void;
}

/** Runs a product whose result fills `head` and then `tail`. With few tiles, its sums are split and then added. */
export function runSplit(call: Call, product: Product, head: Floats, tail?: Floats): void {
  const size = head.size + (tail?.size ?? 0);
  if (size === 0) return;
  const mostSplits = Math.min(product.mostSplits, Math.floor(call.maxBytes / 4 / size));
  const stagesPerSplit = Math.max(Math.ceil(product.stages / mostSplits), FEWEST_STAGES);
  const splits = Math.max(Math.ceil(product.stages / stagesPerSplit), 1);
  const out = splits > 1 || tail ? call.empty([splits, size], head.dtype) : head;
  product.dispatch(out, splits, stagesPerSplit);
  if (out !== head) sumRows(call, out, head, tail);
}
