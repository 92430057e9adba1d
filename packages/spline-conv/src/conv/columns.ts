import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { WORKGROUP_SIZE, workgroupsFor } from '../workgroup.js';
import copyColumnsSource from './copy-columns.wgsl';

const copyColumnsKernel = {
  name: 'copy-columns',
  source: [copyColumnsSource],
  params: { count: 'u32', width: 'u32', first: 'u32', columns: 'u32' },
  buffers: { source: 'read', destination: 'write' },
  constants: { WORKGROUP_SIZE },
} as const satisfies Kernel;

type Floats = Tensor<FloatType>;

/** This is a range of the last axis. */
export interface Columns {
  first: number;
  count: number;
}

/** Cuts `width` channels into the fewest ranges for which a row for each edge fits one tensor. */
export function columnRanges(call: Call, edges: number, width: number): Columns[] {
  const fitting = Math.max(Math.floor(call.maxBytes / 4 / edges), 1);
  if (width <= fitting) return [{ first: 0, count: width }];
  const step = fitting < 4 ? fitting : fitting - (fitting % 4);
  return Array.from({ length: Math.ceil(width / step) }, (_, k) => ({
    first: k * step,
    count: Math.min(step, width - k * step),
  }));
}

function copy(call: Call, whole: Floats, part: Floats, { first, count }: Columns, intoWhole: boolean): void {
  call.dispatch(copyColumnsKernel, {
    workgroups: workgroupsFor(part.size),
    buffers: intoWhole ? { source: part, destination: whole } : { source: whole, destination: part },
    params: { count: part.size, width: whole.shape[whole.shape.length - 1], first, columns: count },
    defines: { INTO_WHOLE: intoWhole },
  });
}

export function sliceColumns(call: Call, whole: Floats, columns: Columns): Floats {
  const part = call.empty(whole.shape.with(-1, columns.count), whole.dtype);
  copy(call, whole, part, columns, false);
  return part;
}

export function writeColumns(call: Call, whole: Floats, part: Floats, columns: Columns): void {
  copy(call, whole, part, columns, true);
}
