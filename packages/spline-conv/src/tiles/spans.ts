import type { FloatType, Tensor } from '@ops/core';
import { type Call, sumRows } from '@ops/core/kernel';

/** Shorter sums than this are not worth adding up afterwards. */
const FEWEST_STAGES = 4;

type Floats = Tensor<FloatType>;

interface Product {
  stages: number;
  mostSpans: number;
  /** Writes the whole result to `out` once for each span. */
  dispatch(out: Floats, spans: number, stagesPerSpan: number): void;
}

/** Runs a product whose result fills `head` and then `tail`. With few tiles, its sums are cut into spans, which are then added. */
export function runInSpans(call: Call, product: Product, head: Floats, tail?: Floats): void {
  const size = head.size + (tail?.size ?? 0);
  if (size === 0) return;
  const mostSpans = Math.min(product.mostSpans, Math.floor(call.maxBytes / 4 / size));
  const stagesPerSpan = Math.max(Math.ceil(product.stages / mostSpans), FEWEST_STAGES);
  const spans = Math.max(Math.ceil(product.stages / stagesPerSpan), 1);
  const out = spans > 1 || tail ? call.empty([spans, size], head.dtype) : head;
  product.dispatch(out, spans, stagesPerSpan);
  if (out !== head) sumRows(call, out, head, tail);
}
