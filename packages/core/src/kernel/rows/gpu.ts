import type { Tensor } from '../../api.js';
import type { FloatType } from '../../dtype.js';
import type { Call } from '../call.js';
import type { Kernel } from '../kernel.js';
import { vectorDefines } from '../vectors.js';
import { splitsOf, splitsSource } from './splits.js';
import sumRowsSource from './sum-rows.wgsl';

const sumRowsKernel = {
  name: 'sum-rows',
  source: [sumRowsSource, splitsSource],
  params: { rows: 'u32', stretch: 'u32', columns: 'u32', sums: 'u32', headSums: 'u32' },
  buffers: { values: 'read', head: 'write', tail: 'write' },
} as const satisfies Kernel;

/** More rows than this take two rounds. */
const MOST_ROWS = 8192;
const STRETCH = 1024;

type Floats = Tensor<FloatType>;

function sumStretches(call: Call, values: Floats, stretch: number, head: Floats, tail?: Floats): void {
  const [rows] = values.shape;
  const width = values.shape.slice(1).reduce((product, length) => product * length, 1);
  // The head must end on a whole vector too.
  const { WIDTH, Floats } = vectorDefines(head.size % 4 === 0 ? width : 1);
  const sums = (head.size + (tail?.size ?? 0)) / WIDTH;
  const SPLITS = splitsOf(sums, stretch / 8, 256);
  call.dispatch(sumRowsKernel, {
    workgroups: Math.ceil((sums * SPLITS) / 256),
    buffers: { values, head, tail },
    params: { rows, stretch, columns: width / WIDTH, sums, headSums: head.size / WIDTH },
    defines: { Floats, SPLITS },
  });
}

export function sumRowsGpu(call: Call, values: Floats, head: Floats, tail?: Floats): void {
  const [rows] = values.shape;
  if (rows <= MOST_ROWS) {
    sumStretches(call, values, rows, head, tail);
    return;
  }
  const partials = call.empty(values.shape.with(0, Math.ceil(rows / STRETCH)), values.dtype);
  sumStretches(call, values, STRETCH, partials);
  sumRowsGpu(call, partials, head, tail);
}
