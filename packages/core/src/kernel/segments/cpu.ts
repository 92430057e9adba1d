import type { Tensor } from '../../api.js';
import type { FloatType } from '../../dtype.js';
import type { Call } from '../call.js';
import type { Rows } from './types.js';

export function startsCpu(call: Call, sorted: Tensor<'int32'>, first: number, out: Tensor<'int32'>): void {
  const keys = call.array(sorted);
  const starts = call.array(out);
  for (let segment = 0, position = 0; segment < starts.length; segment++) {
    while (position < keys.length && keys[position] < first + segment) position++;
    starts[segment] = position;
  }
}

export function sumCpu(call: Call, rows: Rows<FloatType>, out: Tensor<FloatType>): void {
  const values = call.array(rows.values);
  const order = rows.order && call.array(rows.order);
  const [segments] = out.shape;
  const width = out.size / segments;
  const sums = new Float64Array(out.size);
  call.array(rows.keys).forEach((key, term) => {
    if (key < 0 || key >= segments) return;
    const row = order ? order[term] : term;
    for (let column = 0; column < width; column++) sums[key * width + column] += values[row * width + column];
  });
  call.array(out).set(sums);
}
