import type { Tensor } from '../../api.js';
import type { FloatType } from '../../dtype.js';
import type { Call } from '../call.js';
import type { Kernel } from '../kernel.js';
import { vectorDefines } from '../vectors.js';
import { splitsOf, splitsSource } from './splits.js';
import sumRowsSource from './sum-rows.wgsl';

/** splits.wgsl is written for this many. */
const THREADS = 256;

const sumRowsKernel = {
  name: 'sum-rows',
  source: [sumRowsSource, splitsSource],
  params: { rows: 'u32', span: 'u32', columns: 'u32', sums: 'u32', headSums: 'u32' },
  constants: { THREADS },
  buffers: { values: 'read', head: 'write', tail: 'write' },
} as const satisfies Kernel;

/** More rows than this take two rounds. */
const MAX_ROWS = 8192;
const SPAN = 1024;

type Floats = Tensor<FloatType>;

function sumSpans(call: Call, values: Floats, span: number, head: Floats, tail?: Floats): void {
  const [rows] = values.shape;
  const width = values.shape.slice(1).reduce((product, length) => product * length, 1);
  // The head must end on a whole vector too.
  const { WIDTH, Floats } = vectorDefines(head.size % 4 === 0 ? width : 1);
  const sums = (head.size + (tail?.size ?? 0)) / WIDTH;
  const SPLITS = splitsOf(sums, span / 8, THREADS);
  call.dispatch(sumRowsKernel, {
    workgroups: Math.ceil((sums * SPLITS) / THREADS),
    buffers: { values, head, tail },
    params: { rows, span, columns: width / WIDTH, sums, headSums: head.size / WIDTH },
    defines: { Floats, SPLITS },
  });
}

export function sumRowsGpu(call: Call, values: Floats, head: Floats, tail?: Floats): void {
  const [rows] = values.shape;
  if (rows <= MAX_ROWS) {
    sumSpans(call, values, rows, head, tail);
    return;
  }
  const partials = call.empty(values.shape.with(0, Math.ceil(rows / SPAN)), values.dtype);
  sumSpans(call, values, SPAN, partials);
  sumRowsGpu(call, partials, head, tail);
}
